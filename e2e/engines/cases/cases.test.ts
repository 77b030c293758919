import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { loadPathMap } from '../../../shared/runtime'
import { caseNames, CASES, mismatches, readCase } from './compare'
import { recordCases, SHIPPED_SEEDS } from './record'
import { take } from './steps'

function replay(name: string) {
  const { pathMap, steps } = readCase(name)
  const map = loadPathMap(JSON.parse(readFileSync(join(CASES, pathMap), 'utf8')))
  return steps.map((step) => take(map, step))
}

describe('the recorded cases', () => {
  it('are what the editor answers today (npm run cases)', () => {
    const recorded = recordCases(SHIPPED_SEEDS)
    expect(readdirSync(CASES).sort()).toEqual([...recorded.keys()].sort())
    const stale = [...recorded].filter(([name, text]) => readFileSync(join(CASES, name), 'utf8') !== text)
    expect(stale.map(([name]) => name)).toEqual([])
  })

  it('match in the JavaScript runtime', () => expect(mismatches(replay)).toEqual([]))

  it('hold every call, mode, status and later feature', () => {
    const files = caseNames().map(readCase)
    const steps = files.flatMap((file) => file.steps)
    const kinds = (values: unknown[]) => new Set(values.filter(Boolean)).size
    expect(kinds(steps.map(({ call }) => call))).toBe(14)
    expect(kinds(steps.map((step) => step.with.smooth))).toBe(4)
    expect(kinds(steps.map(({ gives }) => gives.status))).toBe(3)
    const uses = files.flatMap(({ pathMap }) => JSON.parse(readFileSync(join(CASES, pathMap), 'utf8')).uses)
    expect(kinds(uses)).toBe(7)
  })

  it('notice one point that is a millionth off', () => {
    const [first] = caseNames()
    const found = mismatches((name) => {
      const answers = readCase(name).steps.map(({ gives }) => gives)
      if (name === first) answers[1].points[1].x += 1e-6
      return answers
    })
    expect(found).toEqual([expect.stringContaining(`${first}, step 1: findPath.points.1.x`)])
  })
})
