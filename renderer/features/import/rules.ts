import type { Found } from '../../../shared/formats/import/source'
import type { Paint } from '../../../shared/level/shape-types'
import type { MappingRule, Role } from '../../../shared/level/source-types'

export const isFor = (rule: MappingRule, { kind, name }: Found): boolean => rule.kind === kind && rule.name === name

export function withoutRule(rules: readonly MappingRule[], thing: Found): MappingRule[] {
  return rules.filter((rule) => !isFor(rule, thing))
}

/** A `paint` of null ignores the thing. */
export function withRule(rules: readonly MappingRule[], thing: Found, paint: Paint | null, role?: Role): MappingRule[] {
  const { kind, name, layer } = thing
  return [...withoutRule(rules, thing), { kind, name, layer, paint, ...(role && { role }) }]
}
