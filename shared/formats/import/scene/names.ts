/** What the names of a scene's objects and materials say, and the paint that a mapping gives each part. */
import { BARRIER, ERASE, WATER } from '../../../level/defaults'
import type { Paint } from '../../../level/shape-types'
import type { FoundKind, MappingRule } from '../../../level/source-types'
import type { ScenePart } from '../../../scene/mesh'
import { SOURCE_LIMITS } from '../../limits'
import { guessPaint, wordsOf } from '../guess'
import type { Found, Mapping } from '../source'

/** Godot's import hints, before any number that Blender adds. */
const HINT = /[-_$](col|convcol|colonly|convcolonly|noimp|occonly|navmesh)$/i
/** Words that say nothing of what a thing is. */
const FILLER = /^(|m|mi|sm|mat|material|mesh|geo|lod|plane|surface|dome|box|sphere|main|area)$/
const FOLIAGE =
  /^(foliage|leaves|canopy|bush(es)?|shrubs?|ferns?|flowers?|tufts?|weeds?|decals?|navmesh|triggers?|noimp)$/
/** These count only at the end of a name: a sky bridge is no sky, and a water tower no water. */
const BACKDROP = /^(sky|skybox|skydome|skysphere|clouds?|fog|backdrop)$/
const WATER_WORDS = /^(water|river|lake|sea|ocean|pond|stream)s?$/
/** A wall's shape blocks it already, and its top may be walked on. */
const BARRIER_WORDS = /^(barrier|obstacle|blocker|impassable|unwalkable|fence|lava)s?$/
const UNNAMED_EMPTY = /^(empty|node|null|object|armature|root|rootnode|scene|locator|gameobject|)$|camera|light|_end$/i

/** `Rock.001` and `Rock (2)` are copies of `Rock`. */
export const stemOf = (name: string): string => name.replace(/(\.\d+| \(\d+\))+$/, '') || name

const hintOf = (name: string): string | undefined => HINT.exec(stemOf(name))?.[1].toLowerCase()

function guessFor(name: string): Pick<Found, 'guess' | 'stated'> {
  const hint = hintOf(name)
  if (hint && !hint.includes('col')) return { guess: null, stated: true }
  const words = wordsOf(stemOf(name).replace(HINT, '')).filter((word) => !FILLER.test(word))
  const last = words.at(-1) ?? ''
  if (!hint && (words.some((word) => FOLIAGE.test(word)) || BACKDROP.test(last))) return { guess: null }
  if (words.some((word) => BARRIER_WORDS.test(word))) return { guess: BARRIER }
  if (WATER_WORDS.test(last)) return { guess: WATER }
  const guess = guessPaint(words.filter((word) => word !== 'bridge').join(' '))
  return guess === 'road' || guess === 'mud' ? { guess } : {}
}

export const isPlaceName = (name: string): boolean =>
  !UNNAMED_EMPTY.test(stemOf(name).replace(/[_ ]?\d+$/, '')) && hintOf(name) === undefined

/** Objects by their stems, and materials. Past the limit, those with a guess and the largest are listed. */
export function listThings(parts: readonly ScenePart[]): Found[] {
  const things = new Map<string, Found & { count: number }>()
  const add = (kind: FoundKind, name: string, { triangleCount, colour }: ScenePart): void => {
    const shown = kind === 'material' ? { colour: `#${colour.toString(16).padStart(6, '0')}` } : {}
    const thing = things.get(`${kind} ${name}`) ?? { kind, name, count: 0, ...shown, ...guessFor(name) }
    things.set(`${kind} ${name}`, thing)
    thing.count += triangleCount
  }
  for (const part of parts) {
    for (const stem of new Set(part.names.map(stemOf))) add('object', stem, part)
    if (part.material) add('material', part.material, part)
  }
  // A shape that is only for collisions stands in for the one that is seen.
  for (const { kind, name } of things.values()) {
    const seen =
      kind === 'object' &&
      hintOf(name)?.endsWith('only') &&
      hintOf(name)?.includes('col') &&
      things.get(`object ${name.replace(HINT, '')}`)
    if (seen) seen.guess ??= null
  }
  const rank = ({ guess }: Found): number => +(guess === undefined)
  return [...things.values()]
    .filter(({ count }) => count > 0)
    .sort((a, b) => rank(a) - rank(b) || b.count - a.count)
    .slice(0, SOURCE_LIMITS.names)
}

/** One copy, by its whole name, or a thing that the list had no room for. */
export function findThing(parts: readonly ScenePart[], name: string): Found | undefined {
  const count = parts.reduce(
    (sum, part) => sum + (part.names.some((each) => each === name || stemOf(each) === name) ? part.triangleCount : 0),
    0,
  )
  return count > 0 ? { kind: 'object', name, count } : undefined
}

/**
 * By part: its paint; null if it is ignored, and nothing if it is plain ground. The designer's rules come before guesses,
 * and the object before its material and what holds it. Of what holds it, only a guess to ignore counts.
 */
export function paintsOfParts(parts: readonly ScenePart[], mapping: Mapping): (Paint | null | undefined)[] {
  const rulesFor = (name: string): MappingRule[] =>
    [name, stemOf(name)].flatMap((each) => mapping.ruleFor('object', each) ?? [])
  return parts.map(({ names: [own = '', ...outer], material }) => {
    const isSolid = [own, ...outer].some((name) => hintOf(name)?.includes('col'))
    const above = outer.flatMap(rulesFor).filter(({ guessed, paint }) => !guessed || paint === null)
    const rules = [...rulesFor(own), ...[mapping.ruleFor('material', material) ?? []].flat(), ...above]
    const guesses = rules.filter(({ paint }) => paint !== null || !isSolid)
    const rule = rules.find(({ guessed }) => !guessed) ?? guesses.find(({ paint }) => paint === null) ?? guesses[0]
    return rule?.paint === ERASE ? undefined : rule?.paint
  })
}
