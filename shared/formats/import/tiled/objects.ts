import type { Pair } from '../../../base/geometry'
import type { Outline } from '../../../level/shape-types'
import type { ObjectData } from './schema'
import type { Described, TiledObject, UsedTile } from './types'

const NO_PROPERTIES: Described['properties'] = new Map()

/** The class is `type`, except in Tiled 1.9. Of two properties with one name, the later holds. */
export function describedBy(data: Pick<ObjectData, 'type' | 'class' | 'properties'>): Described {
  const plain = data.properties.filter(({ value }) => typeof value !== 'object' && value !== undefined)
  const properties = plain.length > 0 ? new Map(plain.map(({ name, value }) => [name, String(value)])) : NO_PROPERTIES
  return { className: data.class || data.type || '', properties }
}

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

export function objectFrom(data: ObjectData, tile?: UsedTile): TiledObject {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0, opacity = 1, visible = true } = data
  const shape = tile ? 'tile' : (SHAPES.find((each) => data[each]) ?? 'rectangle')
  const outline = outlineOf(shape, data)
  // Spreading these in is far slower, which shows in a map of many objects.
  const { className, properties } = describedBy(data)
  return { className, properties, shape, x, y, width, height, rotation, opacity, visible, outline, tile }
}
