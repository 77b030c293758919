import { isRecord } from '../base/json'
import { withoutTiedPositions } from './ties'
import type { Level } from './types'

/** Fields in the order that they are written; all others follow by name, and then the long lists. */
const LEADING =
  `format version type id name paint file origin scale place x y floor width height rotation tileSize cellSize
  nodeSpacing neighbours base elevation seaLevel agent team at from to cost radius speed min max`.split(/\s+/)
const TRAILING =
  `areas agents floors links doors places routes actors pickups dismissed layers penalties currents shapes
  shape points legend rows erasures`.split(/\s+/)

const RANKS = new Map([
  ...LEADING.map((key, index) => [key, index - LEADING.length] as const),
  ...TRAILING.map((key, index) => [key, index + 1] as const),
])

function fieldsOf(record: Record<string, unknown>): [string, unknown][] {
  const rank = (key: string): number => RANKS.get(key) ?? 0
  return Object.entries(record)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1))
}

export function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`
  if (!isRecord(value)) return JSON.stringify(value) ?? 'null'
  const fields = fieldsOf(value).map(([key, field]) => `${JSON.stringify(key)}: ${oneLine(field)}`)
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`
}

/** Brackets have their own lines even when empty, so that a first item is one added line and merges cleanly. */
function block(open: string, lines: string[], close: string, indent: string): string {
  return `${open}\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}${lines.length ? '\n' : ''}${indent}${close}`
}

/** The level, its floors and their layers and penalties get a line for each field; their lists a line for each item. */
function spread(record: Record<string, unknown>, indent: string, depth: number): string {
  const inner = `${indent}  `
  const lines = fieldsOf(record).map(([key, value]) => {
    const holdsSpread = [['floors'], ['layers', 'penalties']][depth]?.includes(key)
    const item = (each: unknown): string =>
      holdsSpread && isRecord(each) ? spread(each, `${inner}  `, depth + 1) : oneLine(each)
    return `${JSON.stringify(key)}: ${Array.isArray(value) ? block('[', value.map(item), ']', inner) : oneLine(value)}`
  })
  return block('{', lines, '}', indent)
}

/** The same level gives the same text, whatever order its fields were set in, with one shape to a line. */
export function writeLevel(level: Level): string {
  // A file from before there were places is saved as it was.
  const places = level.places.length > 0 ? level.places : undefined
  return `${spread({ ...level, ...withoutTiedPositions(level), places }, '', 0)}\n`
}
