import { InputError, quote } from '../../base/input-error'
import { BARRIER, defaultAreas } from '../../level/defaults'
import type { Paint } from '../../level/shape-types'
import { ROLES, type FoundKind, type MappingRule } from '../../level/source-types'
import type { Area } from '../../level/types'
import { soundsWalkable } from './guess'
import { INSIDE, type Found, type ImportOptions, type Mapping, type Source } from './source'

const keyOf = (kind: FoundKind, name: string): string => `${kind} ${name}`
const loosely = (name: string): string => name.normalize().trim().toLowerCase()

function ruleOf({ kind, name, layer }: Found, paint: Paint | null): MappingRule {
  return { kind, name, layer, paint }
}

/** An area that has a role's name wins over the role. */
function typedRule(found: Found, paint: Paint | null, areas: readonly Area[] = []): MappingRule {
  const role = ROLES.find((each) => each === paint && !areas.some(({ id }) => id === paint))
  if (role && !found.hasObjects)
    throw new InputError(`${quote(found.name)} holds no objects, so it cannot become a ${role}`)
  return role ? { ...ruleOf(found, null), role } : ruleOf(found, paint)
}

/** Another letter case counts only when nothing has the very name: in a grid of characters, `w` is not `W`. */
function matchesOf(source: Source, name: string): Found[] | undefined {
  const listed = (spell: (name: string) => string): Found[] =>
    source.found.filter((found) => [found.name, ...(found.aliases ?? [])].some((each) => spell(each) === spell(name)))
  const unlisted = source.findUnlisted?.(name)
  return [listed(String), unlisted ? [unlisted] : [], listed(loosely)].find((each) => each.length > 0)
}

function findNamed(source: Source, name: string): Found[] {
  const matches = matchesOf(source, name)
  if (matches) return matches
  const names = source.found.slice(0, 20).map((found) => quote(found.name))
  const choices = names.length === 0 ? 'it has nothing to map' : `it has ${names.join(', ')}`
  throw new InputError(
    `${source.scene ? 'no object or material' : 'no layer, class, value or colour'} is named ${quote(name)} (${choices})`,
  )
}

const isListed = ({ found }: Source, rule: MappingRule): boolean =>
  found.some(({ kind, name }) => kind === rule.kind && name === rule.name)

/** A level may hold a Tiled tile by its gid, which does not last. */
export function lastingName(source: Source, rule: MappingRule): string {
  return (rule.kind === 'value' && !isListed(source, rule) && source.findUnlisted?.(rule.name)?.name) || rule.name
}

/** Whether the source holds what a rule names. A layer's rule may name it by a path that it no longer has. */
export function isMatched(source: Source, rule: MappingRule): boolean {
  if (isListed(source, rule)) return true
  if (rule.kind === 'layer') return source.found.some(({ layer }) => layer === (rule.layer ?? rule.name))
  const found = source.findUnlisted?.(rule.name)
  return found !== undefined && found.count !== 0
}

/** A value of an LDtk layer may go by the layer's name. */
function isWalkway({ name, label }: Found): boolean {
  return [name, label ?? ''].some((each) => soundsWalkable(each) || /^(is_?)?passable$/i.test(each))
}

export function isGuessing(options: ImportOptions): boolean {
  return options.guess ?? !options.map?.length
}

/** The user's rules over the source's own guesses. */
export function resolveMapping(source: Source, options: ImportOptions): Mapping {
  const rules = new Map<string, MappingRule>()
  const add = (rule: MappingRule): unknown => rules.set(keyOf(rule.kind, rule.name), rule)
  const added = options.areas?.filter(({ id }) => !defaultAreas().some((usual) => usual.id === id)) ?? []
  for (const found of source.found) {
    const namesake = added.find(({ id }) => loosely(id) === loosely(found.label ?? found.name))
    if (namesake && isGuessing(options)) add({ ...ruleOf(found, namesake.id), guessed: true })
    else if (found.name === INSIDE.name && options.base) add(ruleOf(found, options.base))
    else if (found.role && isGuessing(options)) add({ ...ruleOf(found, null), role: found.role, guessed: true })
    else if (
      options.base === BARRIER &&
      isGuessing(options) &&
      (found.isDrawnGround ?? (!found.guess && isWalkway(found)))
    )
      add({ ...ruleOf(found, 'ground'), guessed: true })
    else if (found.guess === undefined) continue
    else if (found.stated) add(ruleOf(found, found.guess))
    else if (isGuessing(options)) add({ ...ruleOf(found, found.guess), guessed: true })
  }
  for (const rule of options.mapping ?? []) add({ ...rule, name: lastingName(source, rule) })
  for (const { name, paint } of options.map ?? [])
    for (const found of findNamed(source, name)) add(typedRule(found, paint, options.areas))
  const ruleFor = (kind: FoundKind, name: string): MappingRule | undefined => rules.get(keyOf(kind, name))
  return {
    rules: [...rules.values()],
    base: options.base,
    ruleFor,
    paintOf: (kind, name) => ruleFor(kind, name)?.paint ?? undefined,
  }
}

/** Of the rules for these things that do something, the user's choice wins over a guess, and then the first. */
export function ruleAmong(mapping: Mapping, things: readonly Pick<Found, 'kind' | 'name'>[]): MappingRule | undefined {
  const rules = things
    .flatMap(({ kind, name }) => mapping.ruleFor(kind, name) ?? [])
    .filter(({ paint, role }) => paint ?? role)
  return rules.find((rule) => !rule.guessed) ?? rules[0]
}

/** The typed names that this source has, of those for several. */
export function namesIn(source: Source, map: ImportOptions['map'] = []): ImportOptions['map'] {
  return map.filter(({ name }) => matchesOf(source, name) !== undefined)
}
