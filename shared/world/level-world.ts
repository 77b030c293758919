/** A world that is built from a level, and follows its edits. */
import type { Region } from '../base/region'
import { replaceLinks } from '../graph/graph'
import { gridOf, wholeRegion } from '../level/grid'
import type { Door, Level } from '../level/types'
import { coverOfShape } from '../surface/cover'
import type { HeightImages } from '../surface/heights'
import { isAligned, settleOwners } from '../surface/placed-ground'
import { joinFloors } from '../surface/scene-ground'
import { cellValues } from '../surface/surface'
import { paintFloor, repaintFloor, type PaintedFloor } from './painted-floor'
import { borrowCurrents, borrowPaint } from './shared-ground'
import { createWorld, floorIndexOf, forgetGraphs, repairWorld, setCovered, type World, type WorldDoor } from './world'

export interface LevelWorld extends World {
  level: Level
  heightImages: HeightImages
  painted: PaintedFloor[]
}

export interface ChangedCells {
  /** The floor's index. */
  floor: number
  region: Region
}

/** Doors that the edit left alone keep their state, which a playtest may have changed. */
function placeDoors(world: LevelWorld, before: readonly Door[], doors: readonly Door[]): ChangedCells[] {
  const placed = new Map(before.map((door, index) => [door, world.doors[index]]))
  const changed: WorldDoor[] = []
  world.doors = doors.map((door) => {
    const kept = placed.get(door)
    placed.delete(door)
    if (kept) return kept
    const { id, name, open, floor, shape, openedBy } = door
    const cover = { ...coverOfShape(world.grid, shape), openedBy }
    const added = { id, name, open, floor: floorIndexOf(world, floor), cover }
    setCovered(world, added, !open)
    changed.push(added)
    return added
  })
  for (const removed of placed.values()) setCovered(world, removed, false)
  return [...changed, ...placed.values()].map(({ floor, cover }) => ({ floor, region: cover.region }))
}

/** Fills the cells. Each agent's graph is built when it is first used. */
export function buildWorld(level: Level, heightImages: HeightImages = new Map()): LevelWorld {
  const grid = gridOf(level)
  const { areas, agents, links, places } = level
  const values = cellValues(areas)
  const painted = level.floors.map((floor) => paintFloor(grid, floor, values, heightImages))
  const surfaces = painted.map((floor) => floor.surface)
  if (level.floors.some(({ sceneGround }) => sceneGround && !isAligned(grid, sceneGround))) settleOwners(surfaces)
  joinFloors(surfaces)
  for (const surface of surfaces) borrowPaint(surface, surface.extent)
  borrowCurrents(surfaces)
  const world = {
    ...createWorld({ grid, areas, agents, surfaces, links, places, doors: [] }),
    level,
    heightImages,
    painted,
  }
  placeDoors(world, [], level.doors)
  return world
}

/** What the cells' places and values depend on. When it changes, nothing can be kept. */
function frameOf(level: Level): string {
  const ids = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id)
  return JSON.stringify([gridOf(level), ids(level.areas), ids(level.floors)])
}

/** Floors from a scene read each other, so what one cannot follow cell by cell, all are built anew for. */
function hasSceneChanged(before: Level, after: Level): boolean {
  const fields = ['sceneGround', 'currents', 'seaLevel', 'elevation', 'heightmap'] as const
  return after.floors.some((floor, at) => {
    const earlier = before.floors[at]
    return (floor.sceneGround ?? earlier.sceneGround) && fields.some((field) => floor[field] !== earlier[field])
  })
}

function updateAgents(world: World, { areas, agents }: Level): void {
  const traits = ['cost', 'speed', 'depth', 'anySlope'] as const
  const costsChanged = areas.some((area, index) => traits.some((trait) => area[trait] !== world.areas[index][trait]))
  const stale = world.agents.filter((agent) => costsChanged || !agents.includes(agent))
  if (stale.length > 0) forgetGraphs(world, stale)
  world.areas = areas
  world.agents = agents
}

/**
 * Makes the world equal to one built from `level`, in place, repairing only what differs from the level that it has.
 * Returns the blocks in which a shape or a door changed.
 */
export function updateWorld(world: LevelWorld, level: Level, heightImages = world.heightImages): ChangedCells[] {
  const before = world.level
  if (frameOf(level) !== frameOf(before) || hasSceneChanged(before, level)) {
    Object.assign(world, buildWorld(level, heightImages))
    return level.floors.map((_, floor) => ({ floor, region: wholeRegion(world.grid) }))
  }
  updateAgents(world, level)
  const values = cellValues(level.areas)
  const changed = level.floors.flatMap((floor, index): ChangedCells[] => {
    const regions = repaintFloor(world.painted[index], floor, values, heightImages)
    for (const { changed } of regions ?? []) repairWorld(world, index, changed)
    if (regions) return regions.map(({ block }) => ({ floor: index, region: block }))
    const painted = paintFloor(world.grid, floor, values, heightImages)
    painted.surface.covers = world.surfaces[index].covers
    world.painted[index] = painted
    world.surfaces[index] = painted.surface
    forgetGraphs(world)
    return [{ floor: index, region: wholeRegion(world.grid) }]
  })
  if (level.links !== before.links) {
    world.links = level.links
    for (const graph of world.graphs.values()) replaceLinks(graph, level.links)
  }
  if (level.doors !== before.doors) changed.push(...placeDoors(world, before.doors, level.doors))
  world.places = level.places
  world.level = level
  world.heightImages = heightImages
  return changed
}
