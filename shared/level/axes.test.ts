import { describe, expect, it } from 'vitest'
import { bakePathMap } from '../pathmap/write'
import { buildWorld } from '../world/level-world'
import { AXES_PRESETS, engineFrame } from './axes'
import { parseLevel, readLevel } from './read'
import { writeLevel } from './write'

const levelWith = (axes?: unknown) => parseLevel({ format: 'navpaint-level', version: 1, width: 4, height: 4, axes })

describe('scale and axes', () => {
  it.each([
    ['Godot 2D', [2, 4, 6], false, 'z'],
    ['Godot 3D', [2, 6, 4], true, 'y'],
    ['Unity 2D', [2, -4, -6], false, 'z'],
    ['Unity 3D', [2, 6, -4], false, 'y'],
    ['three.js 2D', [2, -4, 6], true, 'z'],
    ['three.js 3D', [2, 6, 4], true, 'y'],
  ] as const)('takes a point to %s and back', (preset, [x, y, z], mirrors, vertical) => {
    const frame = engineFrame({ scale: 2, ...AXES_PRESETS[preset] })
    expect(frame.toEngine({ x: 1, y: 2, z: 3 })).toEqual({ x, y, z })
    expect(frame.toLevel({ x, y, z })).toEqual({ x: 1, y: 2, z: 3 })
    expect(frame).toMatchObject({ mirrors, vertical })
  })

  it('is saved in the level and carried in the path map', () => {
    const axes = { scale: 0.5, ...AXES_PRESETS['Unity 3D'] }
    const level = readLevel(writeLevel(levelWith(axes)))
    expect(bakePathMap(buildWorld(level), level.axes).axes).toEqual(axes)
    expect(writeLevel(levelWith())).not.toContain('axes')
    expect(bakePathMap(buildWorld(levelWith())).axes).toEqual({ scale: 1, x: 'east', y: 'south', z: 'up' })
  })

  it('refuses two axes along one line, an unknown bearing and a scale of 0', () => {
    expect(() => levelWith({ x: 'east', y: 'west', z: 'up' })).toThrow('axes: needs one axis east or west')
    expect(() => levelWith({ x: 'left' })).toThrow('axes.x: must be east, west')
    expect(() => levelWith({ scale: 0 })).toThrow('axes.scale: must be above 0')
  })
})
