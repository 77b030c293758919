import { BARRIER } from '../../level/defaults'
import { paintsOf } from '../../level/references'
import type { Paint, Shape } from '../../level/shape-types'
import type { Level } from '../../level/types'
import { ruleAmong } from './mapping'
import type { Found, Mapping, Source } from './source'

export interface ImportReport {
  /** `paint` may be a role. */
  mapped: (Found & { paint: Paint; guessed: boolean })[]
  ignored: Found[]
  hasBarrier: boolean
  /** Of a heightmap's black and white. */
  heights?: { min: number; max: number }
  /** The file's levels that were not read. */
  otherLevels: string[]
  /** Sentences on what the designer might not expect. */
  notes: string[]
}

export function reportOf(source: Source, mapping: Mapping, barriers: readonly Shape[]): ImportReport {
  const listed = new Map(source.found.map((found) => [mapping.ruleFor(found.kind, found.name), found]))
  const mapped = mapping.rules.flatMap((rule) => {
    const found = listed.get(rule) ?? source.findUnlisted?.(rule.name) ?? { ...rule, count: 0 }
    const paint = rule.role ?? rule.paint
    return paint === null ? [] : [{ ...found, paint, guessed: rule.guessed === true }]
  })
  const isPainted = ({ kind, name, layer }: Found): boolean =>
    ruleAmong(mapping, [{ kind, name }]) !== undefined ||
    (kind === 'value' && layer !== undefined && mapping.paintOf('layer', layer) !== undefined)
  // In a scene, what is not mapped is plain ground.
  const ignored = source.found.filter((found) =>
    source.scene ? mapping.ruleFor(found.kind, found.name)?.paint === null : !isPainted(found),
  )
  const hasBarrier = barriers.some((shape) => paintsOf(shape).includes(BARRIER))
  const otherLevels = source.depths ? [] : (source.levels?.filter((name) => name !== source.level) ?? [])
  return { mapped, ignored, hasBarrier, otherLevels, notes: [] }
}

/** With the one that says which level was read, for those who were not asked. */
export function allNotes({ otherLevels, notes }: ImportReport, { name }: Level): string[] {
  const choice = `Read the level ${name}. The others are ${otherLevels.join(', ')}. With --level all, they are one world.`
  return otherLevels.length > 0 ? [choice, ...notes] : notes
}
