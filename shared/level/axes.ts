/** Scale and axes: how a level's coordinates (x east, y south, z up) become an engine's. */
import type { Point } from '../base/geometry'
import type { Axes, Bearing } from './types'

export interface Vector extends Point {
  z: number
}

/** The level's axis that each bearing runs along, and which way. */
const ALONG: Record<Bearing, [axis: keyof Vector, sign: number]> = {
  east: ['x', 1],
  west: ['x', -1],
  south: ['y', 1],
  north: ['y', -1],
  up: ['z', 1],
  down: ['z', -1],
}
const NAMES = ['x', 'y', 'z'] as const

export const BEARINGS = Object.keys(ALONG) as Bearing[]

/** What a level without `axes` means. */
export const LEVEL_AXES: Readonly<Axes> = { scale: 1, x: 'east', y: 'south', z: 'up' }

/** Each shows the level in its engine as the editor shows it: from above, with north at the top. */
export const AXES_PRESETS = {
  'Godot 2D': { x: 'east', y: 'south', z: 'up' },
  'Godot 3D': { x: 'east', y: 'up', z: 'south' },
  'Unity 2D': { x: 'east', y: 'north', z: 'down' },
  'Unity 3D': { x: 'east', y: 'up', z: 'north' },
  'three.js 2D': { x: 'east', y: 'north', z: 'up' },
  'three.js 3D': { x: 'east', y: 'up', z: 'south' },
} as const satisfies Record<string, Omit<Axes, 'scale'>>

export interface EngineFrame {
  toEngine(point: Vector): Vector
  toLevel(point: Vector): Vector
  /**
   * Whether the change has a negative determinant. Corners that run clockwise in the editor have a normal (by the cross
   * product) that points up, unless it mirrors. Godot 3D and three.js 3D mirror because they are right-handed, and the
   * level is not.
   */
  mirrors: boolean
  /** The engine's axis that carries height: `z` in 2D, where it can be left out. */
  vertical: keyof Vector
}

export function spansSpace(axes: Axes): boolean {
  return new Set(NAMES.map((name) => ALONG[axes[name]][0])).size === NAMES.length
}

export function engineFrame(axes: Axes = LEVEL_AXES): EngineFrame {
  // Adding 0 turns -0 into 0, which would otherwise show in text formats.
  const toEngine = (point: Vector): Vector => {
    const [x, y, z] = NAMES.map((name) => ALONG[axes[name]]).map(([axis, sign]) => sign * point[axis] * axes.scale + 0)
    return { x, y, z }
  }
  const toLevel = (point: Vector): Vector => {
    const result = { x: 0, y: 0, z: 0 }
    for (const name of NAMES) {
      const [axis, sign] = ALONG[axes[name]]
      result[axis] += (sign * point[name]) / axes.scale
    }
    return result
  }
  const [a, b, c] = NAMES.map((name) => toEngine({ x: 0, y: 0, z: 0, [name]: 1 }))
  const determinant = (a.y * b.z - a.z * b.y) * c.x + (a.z * b.x - a.x * b.z) * c.y + (a.x * b.y - a.y * b.x) * c.z
  return { toEngine, toLevel, mirrors: determinant < 0, vertical: NAMES.find((name) => c[name] !== 0) ?? 'z' }
}
