/** The peers that bake a navmesh from 3D geometry, with voxels of half a cell and no limit that cuts a path short. */
import { DEFAULT_QUERY_FILTER, findPath } from 'navcat'
import { generateSoloNavMesh as generateNavcatMesh } from 'navcat/blocks'
import { init, NavMeshQuery, type NavMesh } from 'recast-navigation'
import { generateSoloNavMesh, generateTiledNavMesh } from 'recast-navigation/generators'
import type { Point } from '../../../shared/base/geometry'
import type { GridMap, Query } from '../maps'
import { sum, type Racer } from '../race'

await init()

export interface Geometry {
  positions: Float32Array
  indices: Uint32Array
}

/** Keeps a face out of the voxel next to it. */
const INSET = 0.01
const WALL = 3

/** Floors under the open cells, and upright faces round them. Walls have no top, so nothing is baked on them. */
export function geometryOf({ cells, width, height }: GridMap): Geometry {
  const positions: number[] = []
  const isOpen = (x: number, y: number) => x >= 0 && x < width && cells[y * width + x] > 0
  const eachRun = (length: number, test: (at: number) => boolean, add: (first: number, end: number) => void) => {
    for (let at = 0, first = -1; at <= length; at++) {
      if (at < length && test(at)) first = first < 0 ? at : first
      else if (first >= 0) {
        add(first + INSET, at - INSET)
        first = -1
      }
    }
  }
  const addWall = (ax: number, ay: number, bx: number, by: number) =>
    positions.push(ax, 0, ay, bx, 0, by, bx, WALL, by, ax, WALL, ay)
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [y + INSET, y + 1 - INSET]
    eachRun(
      width,
      (x) => isOpen(x, y),
      (a, b) => positions.push(a, 0, top, a, 0, bottom, b, 0, bottom, b, 0, top),
    )
  }
  for (const side of [-1, 1]) {
    const face = 0.5 + side * (0.5 + INSET)
    for (let y = 0; y < height; y++) {
      eachRun(
        width,
        (x) => isOpen(x, y) && !isOpen(x, y + side),
        (a, b) => addWall(a, y + face, b, y + face),
      )
    }
    for (let x = 0; x < width; x++) {
      eachRun(
        height,
        (y) => isOpen(x, y) && !isOpen(x + side, y),
        (a, b) => addWall(x + face, a, x + face, b),
      )
    }
  }
  // A face outside the map puts the voxels' borders on the cells'.
  addWall(-1, -1, -1, height + 1)
  addWall(width + 1, -1, width + 1, height + 1)
  const quads = positions.length / 12
  const indices = Uint32Array.from(
    { length: 6 * quads },
    (_, at) => 4 * Math.floor(at / 6) + [0, 1, 2, 0, 2, 3][at % 6],
  )
  return { positions: Float32Array.from(positions), indices }
}

const SHARED_OPTIONS = { minRegionArea: 0, mergeRegionArea: 20, maxSimplificationError: 0.5, detailSampleMaxError: 1 }

const RECAST_OPTIONS = {
  ...SHARED_OPTIONS,
  ...{ cs: 0.5, ch: 0.5, walkableRadius: 0, walkableHeight: 3, walkableClimb: 1, maxEdgeLen: 0 },
}

/** One piece holds at most 65,535 vertices. A map with more has to be baked in tiles. */
export function recastBaker({ positions, indices }: Geometry): () => NavMesh {
  const whole = () => generateSoloNavMesh(positions, indices, RECAST_OPTIONS)
  const tiled = () => generateTiledNavMesh(positions, indices, { ...RECAST_OPTIONS, tileSize: 256 })
  const trial = whole()
  trial.navMesh?.destroy()
  return () => {
    const result = trial.success ? whole() : tiled()
    if (!result.success) throw new Error(`Recast: ${result.error}`)
    return result.navMesh
  }
}

export function recastPolygons(mesh: NavMesh): number {
  return sum(Array.from({ length: mesh.getMaxTiles() }, (_, tile) => mesh.getTile(tile).header()?.polyCount() ?? 0))
}

function lengthOf(path: Point[], { to }: Query): number {
  const end = path.at(-1)
  if (!end || Math.hypot(end.x - to.x, end.y - to.y) > 0.5) return NaN
  return sum(path.slice(1).map(({ x, y }, index) => Math.hypot(x - path[index].x, y - path[index].y)))
}

export function recastRacer(mesh: NavMesh): Racer<{ x: number; z: number }[]> {
  const finder = new NavMeshQuery(mesh, { maxNodes: 65535 })
  const limits = { maxPathPolys: 4096, maxStraightPathPoints: 4096 }
  return {
    find: ({ from, to }) => finder.computePath({ x: from.x, y: 0, z: from.y }, { x: to.x, y: 0, z: to.y }, limits).path,
    judge: (path, query) =>
      lengthOf(
        path.map(({ x, z }) => ({ x, y: z })),
        query,
      ),
  }
}

export function navcatRacer(geometry: Geometry): Racer<{ position: number[] }[]> {
  const { navMesh } = generateNavcatMesh(geometry, {
    ...SHARED_OPTIONS,
    cellSize: 0.5,
    cellHeight: 0.5,
    walkableRadiusVoxels: 0,
    walkableRadiusWorld: 0,
    walkableClimbVoxels: 1,
    walkableClimbWorld: 0.5,
    walkableHeightVoxels: 3,
    walkableHeightWorld: 1.5,
    walkableSlopeAngleDegrees: 60,
    borderSize: 0,
    maxEdgeLength: 0,
    maxVerticesPerPoly: 6,
    detailSampleDistance: 3,
  })
  return {
    find: ({ from, to }) =>
      findPath(navMesh, [from.x, 0, from.y], [to.x, 0, to.y], [1, 1, 1], DEFAULT_QUERY_FILTER).path,
    judge: (path, query) =>
      lengthOf(
        path.map(({ position: [x, , y] }) => ({ x, y })),
        query,
      ),
  }
}
