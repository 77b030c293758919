/** What the names of a scene's objects and materials say, and the paint that a mapping gives each part. */
import { BARRIER, ERASE, WATER } from '../../../level/defaults'
import type { Paint } from '../../../level/shape-types'
import type { FoundKind, MappingRule } from '../../../level/source-types'
import type { ScenePart } from '../../../scene/mesh'
import { SOURCE_LIMITS } from '../../limits'
import { guessPaint, wordsOf } from '../guess'
import type { Found, Mapping } from '../source'

/** Godot's import hints, which a number may follow. */
const HINT = /[-_$](col|convcol|colonly|convcolonly|noimp|occonly|navmesh)[\d\s._]*$/i
const LOWER_DETAIL = /(?<=lod)[1-9]$/i
/** Words that say nothing of what a thing is. */
const FILLER =
  /^(.?|mi|sm|mat|material|mesh|geo|lod|col|plane|surface|dome|box|cube|sphere|main|area|deep|shallow|object|node|instance|group|default)$/
const FOLIAGE =
  /^(foliage|leaf|leaves|canopy|bush(es)?|shrubs?|ferns?|flowers?|tufts?|weeds?|decals?|navmesh|triggers?|noimp)$/
/** These outweigh foliage: a flower shop stands in the way, and leaves on the ground are walked on. */
const SOLID = /^(ground|terrain|landscape|floor|road|path|wall|roof|house|shop|stall|pot|planter)s?$/
/** These count only at the end of a name: a sky bridge is no sky, and a water tower no water. */
const BACKDROP = /^(sky|skybox|skydome|skysphere|clouds?|fog|backdrop)$/
const WATER_WORDS = /^(water|river|lake|sea|ocean|pond|stream)s?$/
/** A wall's shape blocks it already, and its top may be walked on. */
const BARRIER_WORDS = /^(barrier|obstacle|blocker|impassable|unwalkable|fence|lava)s?$/
const ROADSIDE = /^(lamp|light|sign|post|pole)s?$/
/** What Blender, Godot and Unity call an empty that nobody has named. Godot's kinds of node end in 3D. */
const UNNAMED_EMPTY =
  /^(empty|node|null|object|armature|root|rootnode|scene|locator|gameobject|sun|point|spot|area|worldenvironment|animationplayer|eventsystem|global volume|\w+3d|)$/i
const EQUIPMENT = /^(camera|light|probe)s?$/

/** `Rock.001` and `Rock (2)` are copies of `Rock`. */
const stemOf = (name: string): string => name.replace(/(\.\d+| \(\d+\))+$/, '') || name

const hintOf = (name: string): string | undefined => HINT.exec(stemOf(name))?.[1].toLowerCase()

const tellingWords = (name: string): string[] =>
  wordsOf(stemOf(name).replace(HINT, '')).filter((word) => !FILLER.test(word))

const isCollider = (name: string): boolean => hintOf(name)?.includes('col') ?? false

const isSolid = (name: string): boolean => isCollider(name) || tellingWords(name).some((word) => SOLID.test(word))

/** Exporters hang meshes with names like `Object_4` under the node that the designer named, so that one counts too. */
function ownNames({ names }: ScenePart): string[] {
  const named = names.findIndex((name) => hintOf(name) !== undefined || tellingWords(name).length > 0)
  return names.slice(0, Math.max(0, named) + 1)
}

function guessFor(kind: FoundKind, name: string): Pick<Found, 'guess' | 'stated'> {
  // In a material's name, `_col` is short for colour.
  const hint = kind === 'object' ? hintOf(name) : undefined
  if (hint && !isCollider(name)) return { guess: null, stated: true }
  const words = tellingWords(name)
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word))
  const last = words.at(-1) ?? ''
  if (!hint && (BACKDROP.test(last) || (has(FOLIAGE) && !has(SOLID)))) return { guess: null }
  if (has(BARRIER_WORDS)) return { guess: BARRIER }
  if (WATER_WORDS.test(last)) return { guess: WATER }
  const guess = guessPaint(words.filter((word) => word !== 'bridge').join(' '))
  return (guess === 'road' || guess === 'mud') && !has(ROADSIDE) ? { guess } : {}
}

export const isLeftOut = (name: string): boolean => hintOf(name) === 'noimp'

export const isPlaceName = (name: string): boolean =>
  !UNNAMED_EMPTY.test(stemOf(name).replace(/[_ ]?\d+$/, '')) &&
  !wordsOf(name).some((word) => EQUIPMENT.test(word)) &&
  hintOf(name) === undefined

/** The whole names of each stem's copies. Groups, which have no triangles of their own, are not among them. */
function copiesOf(parts: readonly ScenePart[]): Map<string, Set<string>> {
  const copies = new Map<string, Set<string>>()
  for (const name of new Set(parts.flatMap(ownNames)))
    copies.set(stemOf(name), (copies.get(stemOf(name)) ?? new Set<string>()).add(name))
  return copies
}

/** The stems of which every copy has a stand-in: a shape that is only for collisions, or a model with more detail. */
function replacedStems(parts: readonly ScenePart[], copies: Map<string, Set<string>>): Set<string> {
  const holders = new Set(
    parts.flatMap((part) =>
      isCollider(part.names[0] ?? '') ? [] : part.names.slice(ownNames(part).length).map(stemOf),
    ),
  )
  const pairs = [...copies.keys()].flatMap((stem) => [
    ...(hintOf(stem)?.endsWith('colonly') ? [[stem.replace(HINT, ''), stem]] : []),
    ...(LOWER_DETAIL.test(stem) ? [[stem, stem.replace(LOWER_DETAIL, '0')]] : []),
  ])
  const countOf = (stem: string): number => copies.get(stem)?.size ?? 0
  return new Set(
    pairs.filter(([stem, standIn]) => countOf(stem) <= countOf(standIn) && !holders.has(stem)).map(([stem]) => stem),
  )
}

/** Objects by their stems, and materials. Past the limit, those with a guess and the largest are listed. */
export function listThings(parts: readonly ScenePart[]): Found[] {
  const things = new Map<string, Found & { count: number }>()
  const add = (kind: FoundKind, name: string, { triangleCount, colour }: ScenePart): void => {
    const shown = kind === 'material' ? { colour: `#${colour.toString(16).padStart(6, '0')}` } : {}
    const thing = things.get(`${kind} ${name}`) ?? { kind, name, count: 0, ...shown }
    things.set(`${kind} ${name}`, thing)
    thing.count += triangleCount
  }
  for (const part of parts) {
    for (const stem of new Set(part.names.map(stemOf))) add('object', stem, part)
    if (part.material) add('material', part.material, part)
  }
  const total = parts.reduce((sum, { triangleCount }) => sum + triangleCount, 0)
  const copies = copiesOf(parts)
  const replaced = replacedStems(parts, copies)
  function withGuess(thing: Found): Found {
    const { kind, name, count } = thing
    const guessed = guessFor(kind, name)
    // Whoever imports a navmesh alone, or a level called Clouds, means to walk on it.
    if (guessed.guess === null) return count === total && !isLeftOut(name) ? thing : { ...thing, ...guessed }
    // A group called Lake holds boats too.
    if (kind === 'object' && !copies.has(name)) return thing
    return { ...thing, ...(kind === 'object' && replaced.has(name) && { guess: null }), ...guessed }
  }
  const rank = ({ guess }: Found): number => +(guess === undefined)
  return [...things.values()]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(withGuess)
    .sort((a, b) => rank(a) - rank(b))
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
 * and the object before its material and what holds it, though no material brings back what an ignored object holds.
 * Of what holds it, only a guess to ignore counts.
 */
export function paintsOfParts(parts: readonly ScenePart[], mapping: Mapping): (Paint | null | undefined)[] {
  const rulesFor = (name: string): MappingRule[] =>
    [name, stemOf(name)].flatMap((each) => mapping.ruleFor('object', each) ?? [])
  const isChosen = ({ guessed }: MappingRule): boolean => !guessed
  const ignores = ({ paint }: MappingRule): boolean => paint === null
  return parts.map((part) => {
    const names = ownNames(part)
    const own = names.flatMap(rulesFor)
    const outer = part.names.slice(names.length).flatMap(rulesFor)
    const material = [mapping.ruleFor('material', part.material) ?? []].flat()
    const holder = outer.filter(isChosen).slice(0, 1)
    const rule =
      [...own, ...holder.filter(ignores), ...material, ...holder].find(isChosen) ??
      (names.some(isSolid) ? own : [...own, ...material, ...outer]).find(ignores) ??
      [...own, ...material].find((each) => !ignores(each))
    return rule?.paint === ERASE ? undefined : rule?.paint
  })
}
