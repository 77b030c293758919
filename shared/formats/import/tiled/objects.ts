import type { Pair } from '../../../base/geometry'
import type { Outline } from '../../../level/shape-types'
import type { Describe } from './classes'
import type { ObjectData } from './schema'
import type { TiledObject, UsedTile } from './types'

export function withTemplate(own: ObjectData, template: ObjectData): ObjectData {
  const className = own.class || own.type || template.class || template.type
  return { ...template, ...own, class: className, properties: [...template.properties, ...own.properties] }
}

function outlineOf(shape: TiledObject['shape'], data: ObjectData): Outline | undefined {
  const { width = 0, height = 0 } = data
  if (shape === 'polygon' || shape === 'polyline') {
    const points = (data[shape] ?? []).map(({ x, y }): Pair => [x, y])
    if (shape === 'polygon' && points.length >= 3) return { type: 'polygon', points }
    return points.length > 0 ? { type: 'stroke', width: 0, points } : undefined
  }
  if (shape === 'point' || shape === 'text' || shape === 'tile' || width + height === 0) return undefined
  // A box with no thickness is still a wall.
  if (shape === 'capsule' || width * height === 0) {
    const radius = Math.min(width, height) / 2
    const start: Pair = [radius, radius]
    return { type: 'stroke', width: 2 * radius, points: [start, [width - radius, height - radius]] }
  }
  return { type: shape === 'ellipse' ? 'ellipse' : 'rect', x: 0, y: 0, width, height }
}

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const

export function objectFrom(data: ObjectData, describe: Describe, tile?: UsedTile): TiledObject {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0, opacity = 1, visible = true } = data
  const shape = tile ? 'tile' : (SHAPES.find((each) => data[each]) ?? 'rectangle')
  const outline = outlineOf(shape, data)
  // Spreading these in is far slower, which shows in a map of many objects.
  const { className, properties, own } = describe(data)
  const { id = 0, name = '' } = data
  const references = data.properties.flatMap(({ type, value }) => (type === 'object' ? String(value) : []))
  return {
    id,
    name,
    references,
    className,
    properties,
    own,
    shape,
    x,
    y,
    width,
    height,
    rotation,
    opacity,
    visible,
    outline,
    tile,
  }
}
