import { checkFormatHeader } from '../base/format-header'
import { parseJson } from '../base/json'
import { parseWith } from '../base/validation'
import { checkBudget } from './budget'
import { LEVEL_FORMAT, LEVEL_VERSION } from './defaults'
import { checkReferences } from './references'
import { levelSchema } from './schema'
import { followPlaces } from './ties'
import type { Level } from './types'

/** Checks parsed JSON and fills in its defaults. Throws an input error that names the place and the cause. */
export function parseLevel(data: unknown): Level {
  checkFormatHeader(data, LEVEL_FORMAT, LEVEL_VERSION, 'level')
  const level = parseWith(levelSchema, data)
  followPlaces(level)
  checkReferences(level)
  checkBudget(level)
  return level
}

export function readLevel(text: string): Level {
  return parseLevel(parseJson(text))
}
