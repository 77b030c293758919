/** From triangles to floors. docs/scenes.md has the stages. */
import { InputError } from '../base/input-error'
import { packGrid } from '../base/packing'
import { NO_REGION, uniteRegions, type Region } from '../base/region'
import { BARRIER } from '../level/defaults'
import { tidy } from '../level/edits/tidy'
import type { Paint } from '../level/shape-types'
import type { PlacedGround } from '../level/types'
import { GROUND, mapGrids, OPEN_SKY, SHEER } from '../surface/scene-ground'
import { formerFloors } from './former-floors'
import { cellBeside, dropBetween, ENDLESS, findGrounds, keepUseful, type Grounds } from './grounds'
import { layPieces, type Layers } from './layers'
import type { SceneMesh } from './mesh'
import { overlapSheets } from './overlaps'
import type { GroundSettings } from './settings'
import { findSheets } from './sheets'
import { rasterise } from './spans'

export interface SceneFloor {
  ground: PlacedGround
  /** By cell of the ground: one more than the index of the part that gives it its paint, or 0 where the floor does not own it. */
  parts: Uint32Array
}

export interface FloorSearch {
  /** By part. */
  paints: readonly (Paint | undefined)[]
  /** The floors that the scene gave before, by the index that each is to keep. */
  former?: readonly PlacedGround[]
  report?: ((progress: { text: string; fraction: number }) => void) | undefined
}

function regionOf({ columns, rows }: GroundSettings, floor: Int32Array): Region {
  let region: Region = NO_REGION
  for (let top = 0; top < rows; top++) {
    const row = floor.subarray(top * columns, (top + 1) * columns)
    const left = row.findIndex((ground) => ground >= 0)
    if (left >= 0)
      region = uniteRegions(region, {
        left,
        top,
        right: row.findLastIndex((ground) => ground >= 0) + 1,
        bottom: top + 1,
      })
  }
  return region
}

/** Its step is that of the ground, unless the floor holds something lower beside it. */
function stepOn(grounds: Grounds, floor: Int32Array, ground: number): number {
  let step = grounds.steps[ground]
  for (let way = 0; way < 4; way++) {
    const neighbour = grounds.neighbours[4 * ground + way]
    if (neighbour >= 0 && floor[grounds.cells[neighbour]] === neighbour && grounds.ceilings[neighbour] === ENDLESS)
      continue
    const cell = cellBeside(grounds.settings, grounds.cells[ground], way)
    const other = cell < 0 ? -1 : floor[cell]
    if (other >= 0 && grounds.tops[other] < grounds.tops[ground])
      step = Math.max(step, dropBetween(grounds, ground, other))
  }
  return step === ENDLESS ? SHEER : step
}

/** The first floor also marks the cells in which the scene has something solid and it has no ground. */
function writeFloor(
  mesh: SceneMesh,
  grounds: Grounds,
  { floors, owners }: Layers,
  index: number,
  { paints }: FloorSearch,
): SceneFloor {
  const { settings, tops, ceilings, firsts } = grounds
  const { cellSize, unit, agent } = settings
  const floor = floors[index]
  const region =
    index === 0 ? { left: 0, top: 0, right: settings.columns, bottom: settings.rows } : regionOf(settings, floor)
  const [columns, rows] = [region.right - region.left, region.bottom - region.top]
  const grids = mapGrids(() => new Int32Array(columns * rows))
  const parts = new Uint32Array(columns * rows)
  for (let row = region.top, at = 0; row < region.bottom; row++) {
    for (let cell = row * settings.columns + region.left, end = cell + columns; cell < end; cell++, at++) {
      const ground = floor[cell]
      if (ground < 0) {
        if (index > 0 || firsts[cell] === firsts[cell + 1]) continue
        grids.kinds[at] = GROUND.solid
        grids.tops[at] = tops[firsts[cell + 1] - 1]
        continue
      }
      grids.kinds[at] = owners[ground] === index ? GROUND.own : GROUND.borrowed
      grids.tops[at] = tops[ground]
      grids.headrooms[at] = ceilings[ground] === ENDLESS ? OPEN_SKY : ceilings[ground] - tops[ground]
      grids.steps[at] = stepOn(grounds, floor, ground)
      grids.slopes[at] = grounds.slopes[ground]
      // A barrier is not stepped over.
      const onTop = mesh.partIndexes[grounds.topTriangles[ground]]
      if (owners[ground] === index)
        parts[at] = 1 + (paints[onTop] === BARRIER ? onTop : mesh.partIndexes[grounds.triangles[ground]])
    }
  }
  const corner = { x: tidy(settings.x + region.left * cellSize), y: tidy(settings.y + region.top * cellSize) }
  const packed = mapGrids((name) => packGrid(grids[name], columns))
  return {
    ground: { ...corner, cellSize, columns, rows, unit, height: agent.height, step: agent.step, ...packed },
    parts,
  }
}

/** The mesh is in the level's space. */
export function findFloors(mesh: SceneMesh, settings: GroundSettings, search: FloorSearch): SceneFloor[] {
  const { paints, former, report } = search
  report?.({ text: 'Filling columns', fraction: 0.1 })
  const spans = rasterise(
    mesh,
    settings,
    paints.map((paint) => paint !== undefined),
  )
  report?.({ text: 'Finding ground', fraction: 0.35 })
  const grounds = findGrounds(spans)
  const isKept = keepUseful(grounds, spans)
  if (!isKept.includes(1)) {
    const { height, radius } = settings.agent
    throw new InputError(
      `the scene has no ground on which an agent ${height} high and ${2 * radius} wide can stand; check which axis is up, and the scale`,
    )
  }
  report?.({ text: 'Parting floors', fraction: 0.55 })
  const { sheets, landings } = overlapSheets(grounds, findSheets(grounds, isKept))
  const layers = layPieces(
    grounds,
    sheets,
    landings,
    former && { count: former.length, floorOf: formerFloors(grounds, former) },
  )
  report?.({ text: 'Writing floors', fraction: 0.8 })
  return layers.floors.map((_, index) => writeFloor(mesh, grounds, layers, index, search))
}
