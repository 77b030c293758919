import { InputError, quote } from '../../base/input-error'
import { LIMITS } from '../../base/limits'
import { BARRIER, ERASE, WATER } from '../defaults'
import { isAttached } from '../erasures'
import { paintsOf } from '../references'
import type { Paint, Shape } from '../shape-types'
import type { Area, Level } from '../types'
import { isWatery, keepsToWater } from './agent-presets'
import { checkNotLast, checkRoom, isUnnamed, newThing, removeItem, renameItem, withKeyReplaced } from './ids'
import { sourcesOf } from './sources'

export function addArea(level: Level, look: Pick<Area, 'color' | 'hatching'>): string {
  checkRoom(level.areas, LIMITS.areas, 'areas')
  const { id, name } = newThing('area', level.areas)
  for (const agent of level.agents) if (keepsToWater(agent, level.areas)) agent.forbidden.push(id)
  level.areas.push({ id, name, cost: 2, ...look })
  return id
}

function replaceValues(record: Record<string, Paint>, from: Paint, to: Paint): void {
  for (const key of Object.keys(record)) if (record[key] === from) record[key] = to
}

function repaint(level: Level, from: Paint, to: Paint): void {
  if (from === WATER && level.floors.some((floor) => floor.seaLevel !== undefined)) {
    throw new InputError(`a floor has a sea level, which paints ${quote(WATER)}`)
  }
  for (const floor of level.floors) {
    if (floor.base === from) floor.base = to === ERASE ? level.areas[0].id : to
    for (const layer of floor.layers) {
      for (const shape of layer.shapes) {
        if (shape.type === 'tiles') replaceValues(shape.legend, from, to)
        else if (shape.paint === from) shape.paint = to
      }
    }
    for (const rule of sourcesOf(floor).flatMap(({ mapping }) => mapping)) if (rule.paint === from) rule.paint = to
  }
}

/** Without `to`, drops what agents and routes say of the area. */
function replaceMentions(level: Level, from: string, to?: string): void {
  const replace = (ids: string[]): string[] => ids.flatMap((id) => (id === from ? (to ?? []) : id))
  for (const agent of level.agents) {
    if (agent.forbidden.includes(from)) agent.forbidden = replace(agent.forbidden)
    agent.costs = withKeyReplaced(agent.costs, from, to)
    if (agent.speeds) agent.speeds = withKeyReplaced(agent.speeds, from, to)
  }
  for (const { expect } of level.routes) {
    for (const list of ['avoid', 'via'] as const)
      if (expect?.[list]?.includes(from)) expect[list] = replace(expect[list])
  }
}

export function renameArea(level: Level, from: string, name: string): void {
  if (name === BARRIER || name === ERASE) throw new InputError(`${quote(name)} is a reserved name`)
  const isNewWater = isUnnamed({ id: from }) && isWatery({ id: name })
  const to = renameItem(level.areas, from, name)
  if (from === to) return
  repaint(level, from, to)
  replaceMentions(level, from, to)
  for (const agent of isNewWater ? level.agents : []) {
    if (keepsToWater(agent, level.areas)) agent.forbidden = agent.forbidden.filter((id) => id !== to)
  }
}

/** Takes a paint out of a layer, so that what lay under it shows. */
function withoutPaint(shapes: readonly Shape[], paint: Paint): Shape[] {
  let isKept = true
  return shapes.flatMap((shape): Shape[] => {
    if (isAttached(shape)) return isKept ? [shape] : []
    isKept = paintsOf(shape).some((each) => each !== paint)
    if (!isKept) return []
    if (shape.type !== 'tiles' || !paintsOf(shape).includes(paint)) return [shape]
    return [{ ...shape, legend: Object.fromEntries(Object.entries(shape.legend).filter(([, each]) => each !== paint)) }]
  })
}

/** What was painted with the area `becomes` another paint; with `erase` it is removed. */
export function removeArea(level: Level, id: string, becomes: Paint): void {
  checkNotLast(level.areas, 'area')
  removeItem(level.areas, id)
  for (const floor of becomes === ERASE ? level.floors : []) {
    for (const layer of floor.layers) {
      if (layer.shapes.some((shape) => paintsOf(shape).includes(id))) layer.shapes = withoutPaint(layer.shapes, id)
    }
    for (const rule of sourcesOf(floor).flatMap(({ mapping }) => mapping)) if (rule.paint === id) rule.paint = null
  }
  repaint(level, id, becomes)
  replaceMentions(level, id)
}
