/** The floors in their paint: squares with a picture each, which are quartered as the camera comes near. */
import { Frustum, Group, Matrix4, type Box3, type Mesh, type PerspectiveCamera } from 'three'
import { shallow } from 'zustand/shallow'
import { intersectRegions, isEmptyRegion, uniteRegions, type Region } from '../../../shared/base/region'
import type { Scene, TilePainter } from '../../canvas/overlay'
import type { Cutter } from './cutter'
import { quartersOf, regionOf, type Square } from './ground-shape'
import { createTile, disposeTile, PICTURE_SIDE, pixelsIn, repaint, type GroundTile } from './ground-tile'
import { shownFloors, type ShownFloor } from './shown-ground'

const LEAST_CELLS = 8
const MOST_TILES = 400
/** Milliseconds of painting in a frame. Where frames are slow anyway, it may take as long as the rest of one. */
const BUDGET = { least: 12, most: 250 }

interface FloorTiles {
  /** What the shapes depend on, and what the pictures do. */
  shape: readonly unknown[]
  look: readonly unknown[]
  tiles: Map<string, GroundTile>
}

export interface GroundTiles {
  group: Group
  markStale(cells: Region): void
  /** `focus` is how many pixels a cell takes at a distance of one. */
  update(scene: Scene, camera: PerspectiveCamera, focus: number): { hasChanged: boolean; isDone: boolean }
}

export function createGroundTiles(painters: readonly TilePainter[], cutter: Cutter): GroundTiles {
  const group = new Group()
  const floors = new Map<string, FloorTiles>()
  let pausedAt: number | undefined

  function markStale({ tiles }: FloorTiles, cells: Region): void {
    for (const tile of tiles.values()) {
      const part = pixelsIn(tile.square, cells)
      if (!isEmptyRegion(part)) tile.stale = uniteRegions(tile.stale, part)
    }
  }

  function tilesOf({ surface, hasHoles }: ShownFloor, look: readonly unknown[]): FloorTiles {
    const shape = [surface.heights, surface.elevation, hasHoles, JSON.stringify([surface.extent, surface.grid])]
    let held = floors.get(surface.id)
    if (!held || !shallow(held.shape, shape)) {
      held?.tiles.forEach(disposeTile)
      floors.set(surface.id, (held = { shape, look, tiles: new Map() }))
    }
    if (!shallow(held.look, look)) markStale(held, surface.extent)
    held.look = look
    return held
  }

  /** Forgets deleted floors, and the tiles that are not in use if there are too many. */
  function forget({ level }: Scene, used: ReadonlySet<GroundTile>): void {
    const isFull = [...floors.values()].reduce((sum, { tiles }) => sum + tiles.size, 0) > MOST_TILES
    for (const [id, { tiles }] of floors) {
      if (!isFull && level.floors.some((floor) => floor.id === id)) continue
      for (const [key, tile] of tiles) if (!used.has(tile) && tiles.delete(key)) disposeTile(tile)
    }
  }

  function update(chosen: Scene, camera: PerspectiveCamera, focus: number): ReturnType<GroundTiles['update']> {
    const now = performance.now()
    const deadline = now + Math.min(BUDGET.most, Math.max(BUDGET.least, now - (pausedAt ?? now)))
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    )
    const { columns, rows } = chosen.world.grid
    const root = { left: 0, top: 0, side: 2 ** Math.ceil(Math.log2(Math.max(columns, rows))) }
    const [used, shown] = [new Set<GroundTile>(), [] as Mesh[]]
    let [hasChanged, isDone] = [false, true]

    for (const floor of shownFloors(chosen)) {
      const scene: Scene = {
        ...chosen,
        floor: chosen.level.floors[floor.index],
        floorIndex: floor.index,
        isDraped: true,
      }
      const looks = painters.map((each) =>
        each.isForAnyFloor || floor.index === chosen.floorIndex ? each.look(scene) : undefined,
      )
      const wanted = painters.filter((_, at) => looks[at])
      const { tiles } = tilesOf(
        floor,
        looks.flatMap((look) => look ?? undefined),
      )

      /** None until there is time to make it. Until then the coarser tile stands in. */
      const tileAt = (square: Square): GroundTile | undefined => {
        const key = Object.values(square).join()
        let tile = tiles.get(key)
        if (!tile && square !== root && performance.now() > deadline) return void (isDone = false)
        if (!tile) {
          tiles.set(key, (tile = createTile(floor, square, cutter)))
          repaint(tile, floor, scene, wanted)
        }
        used.add(tile)
        return tile
      }
      const show = (tile: GroundTile): void => {
        const { square, mesh } = tile
        const box = mesh.geometry.boundingBox as Box3
        if (box.isEmpty() || !frustum.intersectsBox(box.clone().expandByScalar(square.side / 8))) return
        const isCoarse =
          square.side > LEAST_CELLS && square.side * focus > 1.5 * PICTURE_SIDE * box.distanceToPoint(camera.position)
        const parts = isCoarse
          ? quartersOf(square).filter((each) => !isEmptyRegion(intersectRegions(regionOf(each), floor.surface.extent)))
          : []
        const finer = parts.flatMap((part) => tileAt(part) ?? [])
        if (isCoarse && finer.length === parts.length) return finer.forEach(show)
        shown.push(mesh)
        if (isEmptyRegion(tile.stale)) return
        if (hasChanged && performance.now() > deadline) return void (isDone = false)
        repaint(tile, floor, scene, wanted)
        hasChanged = true
      }
      show(tileAt(root) as GroundTile)
    }
    forget(chosen, used)
    pausedAt = isDone ? undefined : performance.now()
    if (shallow(shown, group.children)) return { hasChanged, isDone }
    group.clear()
    for (const mesh of shown) group.add(mesh)
    return { hasChanged: true, isDone }
  }

  return { group, update, markStale: (cells) => floors.forEach((floor) => markStale(floor, cells)) }
}
