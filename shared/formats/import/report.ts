import { BARRIER } from '../../level/defaults'
import { paintsOf } from '../../level/references'
import type { Paint, Shape } from '../../level/shape-types'
import type { Found, Mapping, Source } from './source'

export interface ImportReport {
  mapped: (Found & { paint: Paint; guessed: boolean })[]
  ignored: Found[]
  hasBarrier: boolean
  /** Sentences on what the designer might not expect. */
  notes: string[]
}

export function reportOf(source: Source, mapping: Mapping, barriers: readonly Shape[]): ImportReport {
  const listed = new Map(source.found.map((found) => [mapping.ruleFor(found.kind, found.name), found]))
  const mapped = mapping.rules.flatMap((rule) => {
    const found = listed.get(rule) ?? source.findUnlisted?.(rule.name) ?? { ...rule, count: 0 }
    return rule.paint === null ? [] : [{ ...found, paint: rule.paint, guessed: rule.guessed === true }]
  })
  const isPainted = ({ kind, name, layer }: Found): boolean =>
    mapping.paintOf(kind, name) !== undefined ||
    (kind === 'value' && layer !== undefined && mapping.paintOf('layer', layer) !== undefined)
  // In a scene, what is not mapped is plain ground.
  const ignored = source.found.filter((found) =>
    source.scene ? mapping.ruleFor(found.kind, found.name)?.paint === null : !isPainted(found),
  )
  const hasBarrier = barriers.some((shape) => paintsOf(shape).includes(BARRIER))
  const others = source.levels?.filter((name) => name !== source.level) ?? []
  const notes = others.length === 0 ? [] : [`Read the level ${source.level}. The others are ${others.join(', ')}.`]
  return { mapped, ignored, hasBarrier, notes }
}
