/** Holds a loader's answers against the recorded ones. */
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { CaseFile } from './steps'

/** `NAVPAINT_CASES` names another set. */
export const CASES = resolve(process.env.NAVPAINT_CASES ?? join(import.meta.dirname, '../../../resources/cases'))

export const caseNames = () => readdirSync(CASES).filter((name) => name.endsWith('.cases.json'))
export const readCase = (name: string): CaseFile => JSON.parse(readFileSync(join(CASES, name), 'utf8'))

/** Room for the last digits of a printed number, and none for another point. */
const DIGITS = 1e-9

function firstDifference(actual: unknown, expected: unknown, place: string): string | undefined {
  const differs = `${place} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`
  if (typeof expected === 'number')
    return typeof actual === 'number' && Math.abs(actual - expected) <= DIGITS * (1 + Math.abs(expected))
      ? undefined
      : differs
  if (typeof expected !== 'object' || typeof actual !== 'object' || !actual)
    return actual === expected ? undefined : differs
  if (Array.isArray(expected) && (actual as unknown[]).length !== expected.length)
    return `${place} has ${(actual as unknown[]).length} items, not ${expected.length}`
  return Object.entries(expected!)
    .map(([key, value]) => firstDifference((actual as Record<string, unknown>)[key], value, `${place}.${key}`))
    .find(Boolean)
}

/** `answersTo` gives one answer for each step of a case. There is a line for each step that differs. */
export function mismatches(answersTo: (name: string) => unknown[] | undefined): string[] {
  return caseNames().flatMap((name) => {
    const answers = answersTo(name) ?? []
    return readCase(name).steps.flatMap(
      ({ call, gives }, index) => firstDifference(answers[index], gives, `${name}, step ${index}: ${call}`) ?? [],
    )
  })
}

/** A driver prints `ANSWER NAME JSON` for each step, in order. */
export function mismatchesIn(printed: string): string[] {
  const answers = [...printed.matchAll(/^ANSWER (\S+) (.*)$/gm)]
  return mismatches((name) => answers.filter((line) => line[1] === name).map((line) => JSON.parse(line[2])))
}
