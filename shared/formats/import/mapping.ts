import { InputError, quote } from '../../level/input-error'
import type { FoundKind, MappingRule } from '../../level/source-types'
import type { Paint } from '../../level/types'
import type { Found, ImportOptions, Mapping, Source } from './source'

const keyOf = (kind: FoundKind, name: string): string => `${kind} ${name}`
const loosely = (name: string): string => name.normalize().trim().toLowerCase()

export function ruleOf({ kind, name, layer }: Found, paint: Paint | null): MappingRule {
  return { kind, name, layer, paint }
}

/** Exact names win over other names, and both over another letter case. */
function findNamed(source: Source, name: string): Found[] {
  const tests = [
    (found: Found) => found.name === name,
    (found: Found) => found.aliases?.includes(name),
    (found: Found) => loosely(found.name) === loosely(name),
    (found: Found) => found.aliases?.some((alias) => loosely(alias) === loosely(name)),
  ]
  const listed = tests.map((test) => source.found.filter(test))
  const unlisted = source.findUnlisted?.(name)
  // In a grid of characters, `w` is not `W`.
  const matches = [...listed.slice(0, 2), unlisted ? [unlisted] : [], ...listed.slice(2)].find((each) => each.length)
  if (matches) return matches
  const names = source.found.slice(0, 20).map((found) => quote(found.name))
  const choices = names.length === 0 ? 'it has nothing to map' : `it has ${names.join(', ')}`
  throw new InputError(`no layer, class, value or colour is named ${quote(name)} (${choices})`)
}

export function isGuessing(options: ImportOptions): boolean {
  return options.guess ?? !options.map?.length
}

/** The user's rules over the source's own guesses. */
export function resolveMapping(source: Source, options: ImportOptions): Mapping {
  const rules = new Map<string, MappingRule>()
  const add = (rule: MappingRule): unknown => rules.set(keyOf(rule.kind, rule.name), rule)
  for (const found of source.found) {
    if (found.guess === undefined) continue
    if (found.stated) add(ruleOf(found, found.guess))
    else if (isGuessing(options)) add({ ...ruleOf(found, found.guess), guessed: true })
  }
  options.mapping?.forEach(add)
  for (const { name, paint } of options.map ?? [])
    for (const found of findNamed(source, name)) add(ruleOf(found, paint))
  const ruleFor = (kind: FoundKind, name: string): MappingRule | undefined => rules.get(keyOf(kind, name))
  return { rules: [...rules.values()], ruleFor, paintOf: (kind, name) => ruleFor(kind, name)?.paint ?? undefined }
}
