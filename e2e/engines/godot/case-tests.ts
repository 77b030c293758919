import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { CASES, caseNames, mismatchesIn, readCase } from '../cases/compare'
import { GODOTS, type Files, type Godot } from './engines'
import { furtherCases } from './further-cases'

const DRIVER = readFileSync(join(import.meta.dirname, 'cases.gd'), 'utf8')
const HEAD_START = ['blocked', 'gapNodes', 'ways', 'portals', 'landmarks']

const recorded = (names: string[]): Files =>
  Object.fromEntries(
    names
      .flatMap((name) => [name, readCase(name).pathMap])
      .map((name) => [name, readFileSync(join(CASES, name), 'utf8')]),
  )

function take(godot: Godot, files: Files) {
  const names = Object.keys(files).filter((name) => name.endsWith('.cases.json'))
  return godot.run({ ...files, 'main.gd': DRIVER, 'cases.json': JSON.stringify({ names }) })
}

/** Each engine has a test file of its own, so that they run side by side. */
export function testCases(version: Godot['version']) {
  const godot = GODOTS.find((each) => each.version === version)!
  describe.skipIf(!godot.isInstalled())(godot.name, () => {
    it('gives every recorded answer', () => expect(mismatchesIn(take(godot, recorded(caseNames())))).toEqual([]))

    it('gives them without a baked head start too', () => {
      // A scene, gaps for knight's steps, and a third of the small levels.
      const names = caseNames().filter((name) => /seed-0(34|23|0[1369]|1[258]|2[07]|3[039])\b/.test(name))
      const bare = Object.entries(recorded(names)).map(([name, text]) => [
        name,
        JSON.stringify(JSON.parse(text), (key, value) => (HEAD_START.includes(key) ? undefined : value)),
      ])
      const found = mismatchesIn(take(godot, Object.fromEntries(bare)))
      expect(names).toHaveLength(14)
      expect(found.filter((line) => names.some((name) => line.startsWith(name)))).toEqual([])
    })

    it('answers as the JavaScript runtime does to curves, many links, and edits that outdate the landmarks', () => {
      const { files, answers } = furtherCases()
      const printed = [...take(godot, files).matchAll(/^ANSWER \S+ (.*)$/gm)].map((line) => JSON.parse(line[1]))
      const near = (_: string, value: unknown) => (typeof value === 'number' ? expect.closeTo(value, 8) : value)
      expect(printed).toEqual(JSON.parse(JSON.stringify(answers), near))
    })
  })
}
