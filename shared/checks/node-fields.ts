/** A number for each node of one floor, for the analysis overlays. */
import { coarsenRegion, regionSize, type Region } from '../base/region'
import { connectivityOf } from '../graph/connectivity'
import { boxIndex, type FloorGraph } from '../graph/floor-graph'
import type { Place } from '../level/shape-types'
import { floodFrom } from '../world/reach'
import { floorIndexOf, graphOf, type World } from '../world/world'
import { forEachRun, greatest, surveyGraph } from './parts'

export interface NodeField {
  floor: string
  /** The boxes that are held, counted from the level's corner. */
  extent: Region
  /** Cells along a box: the node spacing, or a multiple of it on a floor with more than `MOST_VALUES` nodes. */
  spacing: number
  /** Row by row; NaN where there is no node. */
  values: Float32Array
  /** The greatest finite value on any floor. */
  most: number
}

const MOST_VALUES = 2048 * 2048

/** A field that is `first` at each node, and the function that sets a node of the graph, on this floor or not. */
function createField(floor: FloorGraph, first: number): [NodeField, (node: number, value: number) => void] {
  const { areas, stride, firstNode } = floor
  const shrink = Math.max(1, Math.ceil(Math.sqrt(areas.length / MOST_VALUES)))
  const extent = coarsenRegion(floor.extent, shrink)
  const values = new Float32Array(regionSize(extent)).fill(NaN)
  const field = { floor: floor.walker.surface.id, extent, spacing: floor.spacing * shrink, values, most: 0 }
  const slotOf = (index: number): number => {
    const column = (((floor.extent.left + (index % stride)) / shrink) | 0) - extent.left
    return (
      ((((floor.extent.top + ((index / stride) | 0)) / shrink) | 0) - extent.top) * (extent.right - extent.left) +
      column
    )
  }
  for (let index = 0; index < areas.length; index++) if (areas[index] !== 0) values[slotOf(index)] = first
  // A gap node shows in the cell under it, where that has no node of its own.
  const gapSlots = new Map<number, number>()
  for (const [node, { x, y }] of floor.gaps?.positions ?? []) {
    const index = boxIndex(floor, Math.floor(x), Math.floor(y))
    if (areas[index] === 0) gapSlots.set(node, slotOf(index))
  }
  for (const slot of gapSlots.values()) values[slot] = first
  const set = (node: number, value: number): void => {
    field.most = Math.max(field.most, value)
    if (node >= firstNode && node < firstNode + areas.length) values[slotOf(node - firstNode)] = value
    else if (gapSlots.has(node)) values[gapSlots.get(node) as number] = value
  }
  return [field, set]
}

/** The largest island is 0, so that it keeps its colour through edits; the others follow in reading order. */
export function islandField(world: World, agentId: string, floorId: string): NodeField {
  const graph = graphOf(world, agentId)
  const [field, set] = createField(graph.floors[floorIndexOf(world, floorId)], 0)
  const [largest] = greatest(surveyGraph(graph).parts.islandSizes, 1)
  const { islandOfComponent } = connectivityOf(graph)
  forEachRun(graph, (part, firstNode, length) => {
    const island = islandOfComponent[part]
    if (island === largest) return
    for (let node = firstNode; node < firstNode + length; node++) set(node, island < largest ? island + 1 : island)
  })
  return field
}

/** The graph cost from a point, which may be on another floor; infinite where there is no way. */
export function costField(world: World, agentId: string, floorId: string, from: Place): NodeField {
  const [field, set] = createField(graphOf(world, agentId).floors[floorIndexOf(world, floorId)], Infinity)
  floodFrom(world, agentId, from, Infinity, set)
  return field
}
