/** LDtk's entities as a map's objects. */
import type { Pair } from '../../../base/geometry'
import { isRecord } from '../../../base/json'
import { BARRIER } from '../../../level/defaults'
import type { Outline } from '../../../level/shape-types'
import type { Role } from '../../../level/source-types'
import { guessPaint, guessRole, guessThingPaint, saysShut } from '../guess'
import type { Found, MapObject } from '../source'
import type { LdtkEntity, LdtkLayer } from './schema'

export function outlineOfEntity(layer: LdtkLayer, { __pivot: pivot, px, width, height }: LdtkEntity): Outline {
  const corner = {
    x: layer.__pxTotalOffsetX + px[0] - pivot[0] * width,
    y: layer.__pxTotalOffsetY + px[1] - pivot[1] * height,
  }
  return { type: 'rect', ...corner, width, height }
}

/** The names of its fields that say whether it blocks, and have this value. */
export function solidFields({ fieldInstances }: LdtkEntity, value: boolean): string[] {
  return fieldInstances.flatMap(({ __identifier: name, __value }) =>
    __value === value && /^((is|has)_?)?(solid|collides|collision|collidable|blocking)$/i.test(name) ? name : [],
  )
}

/** Its own class says most, then its fields and tags, and then its layer. */
export function thingsOfEntity(layer: LdtkLayer, entity: LdtkEntity): Found[] {
  const { __identifier: name, __tags } = entity
  const role = guessRole(name)
  return [
    { kind: 'class', name, hasObjects: true, role, guess: role ? undefined : guessThingPaint(name) },
    ...solidFields(entity, true).map((field): Found => ({ kind: 'property', name: field, guess: BARRIER })),
    ...__tags.flatMap((tag): Found[] => (guessPaint(tag) ? [{ kind: 'tag', name: tag, guess: guessPaint(tag) }] : [])),
    { kind: 'layer', name: layer.__identifier },
  ]
}

/** `fallback` names one that has no iid. */
export function objectOfEntity(layer: LdtkLayer, entity: LdtkEntity, fallback: string, role?: Role): MapObject {
  const { __identifier: className, iid = fallback, fieldInstances: fields } = entity
  const values = fields.flatMap(({ __value }) => __value).filter(isRecord)
  const ownName = fields.find(
    ({ __identifier, __value }) => /^(name|id|label)$/i.test(__identifier) && typeof __value === 'string' && __value,
  )
  const centre = (cell: number, offset: number): number => offset + (cell + 0.5) * layer.__gridSize
  return {
    key: iid,
    id: iid,
    name: String(ownName?.__value ?? className),
    tags: [className],
    role,
    outline: outlineOfEntity(layer, entity),
    references: values.flatMap(({ entityIid }) => (typeof entityIid === 'string' ? entityIid : [])),
    path: values.flatMap(({ cx, cy }): Pair[] =>
      typeof cx === 'number' && typeof cy === 'number'
        ? [[centre(cx, layer.__pxTotalOffsetX), centre(cy, layer.__pxTotalOffsetY)]]
        : [],
    ),
    isShut: fields.some(({ __identifier, __value }) => saysShut(__identifier, String(__value ?? ''))),
  }
}
