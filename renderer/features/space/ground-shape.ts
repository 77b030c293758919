import { intersectRegions, isEmptyRegion, type Region } from '../../../shared/base/region'
import { toCells } from '../../../shared/level/grid'
import { heightAt } from '../../../shared/surface/heights'
import type { Surface } from '../../../shared/surface/surface'
import { hasGround, type ShownFloor } from './shown-ground'

/** The triangles of a square of a floor. x and z are its column and row, and y its height, all in cells. */
export interface Square {
  left: number
  top: number
  /** A power of two. */
  side: number
}

export interface GroundShape {
  positions: number[]
  corners: number[]
}

/** Quads along a square's side, unless it has fewer cells. */
const QUADS = 32

export const regionOf = ({ left, top, side }: Square): Region => ({ left, top, right: left + side, bottom: top + side })

export function quartersOf({ left, top, side }: Square): Square[] {
  const half = side / 2
  return [0, 1, 2, 3].map((each) => ({ left: left + (each & 1) * half, top: top + (each >> 1) * half, side: half }))
}

const heightIn = (surface: Surface, x: number, y: number): number => toCells(surface.grid, heightAt(surface, x, y))

/** An even grid. Its rim hangs down, to hide the cracks between it and a finer neighbour. */
function terrainShape({ surface, hasHoles }: ShownFloor, square: Square): GroundShape {
  const { left, top, right, bottom } = intersectRegions(regionOf(square), surface.extent)
  const step = surface.heights ? Math.max(1, square.side / QUADS) : square.side
  const hang = surface.heights && !hasHoles ? 2 * step : 0
  const along = (first: number, last: number): number[] => [
    first,
    ...Array.from({ length: Math.ceil((last - first) / step) }, (_, at) => first + at * step),
    last,
    last,
  ]
  const [xs, ys] = [along(left, right), along(top, bottom)]
  const shape: GroundShape = { positions: [], corners: [] }
  ys.forEach((y, row) => {
    xs.forEach((x, column) => {
      const isRim = row % (ys.length - 1) === 0 || column % (xs.length - 1) === 0
      const at = row * xs.length + column
      shape.positions.push(x, heightIn(surface, x, y) - (isRim ? hang : 0), y)
      if (row > 0 && column > 0)
        shape.corners.push(at, at - xs.length, at - 1, at - 1, at - xs.length, at - xs.length - 1)
    })
  })
  return shape
}

/** It must lie close on the scene at any distance, so only cells that are in one plane share a quad. */
function sceneShape(floor: ShownFloor, square: Square, slack: number): GroundShape {
  const { surface } = floor
  const shape: GroundShape = { positions: [], corners: [] }
  const cornersOf = ({ left, top, side }: Square): number[][] =>
    quartersOf({ left, top, side: 2 * side }).map((each) => [
      each.left,
      heightIn(surface, each.left, each.top),
      each.top,
    ])

  function isPlane({ left, top, side }: Square): boolean {
    const first = heightIn(surface, left, top)
    const across = (heightIn(surface, left + side, top) - first) / side
    const down = (heightIn(surface, left, top + side) - first) / side
    for (let y = 0; y <= side; y++) {
      for (let x = 0; x <= side; x++) {
        if (x < side && y < side && !hasGround(floor, left + x, top + y)) return false
        if (side > 1 && Math.abs(heightIn(surface, left + x, top + y) - first - across * x - down * y) > slack)
          return false
      }
    }
    return true
  }

  function add(part: Square): void {
    if (isPlane(part)) {
      const at = shape.positions.length / 3
      for (const [x, y, z] of cornersOf(part)) shape.positions.push(x, y + 1.5 * slack, z)
      shape.corners.push(at, at + 2, at + 1, at + 1, at + 2, at + 3)
    } else if (part.side > 1 && !isEmptyRegion(intersectRegions(regionOf(part), surface.extent)))
      quartersOf(part).forEach(add)
  }
  add(square)
  return shape
}

/** A scene's ground is raised a little, so that the scene does not show through. */
export function groundShape(floor: ShownFloor, square: Square): GroundShape {
  return floor.surface.scene ? sceneShape(floor, square, 0.15 + square.side / 2048) : terrainShape(floor, square)
}

/** From the floor's own heights, `span` cells to each side, so that squares agree along their borders. A scene's picture is shaded already. */
export function normalsOf(surface: Surface, positions: readonly number[], span: number): number[] {
  const normals: number[] = []
  for (let at = 0; at < positions.length; at += 3) {
    const [x, y] = [positions[at], positions[at + 2]]
    const fall = (across: number, down: number): number =>
      surface.scene ? 0 : heightIn(surface, x - across, y - down) - heightIn(surface, x + across, y + down)
    normals.push(fall(span, 0), 2 * span, fall(0, span))
  }
  return normals
}
