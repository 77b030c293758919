/** `navpaint/level` as it is built, against the command line. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { bake, bakeNavMesh, check, readLevel, writeLevel } from 'navpaint/level'
import { expect, it } from 'vitest'
import { SAMPLE_FOLDER } from '../harness/samples'
import { workspace } from './navpaint'

const file = join(SAMPLE_FOLDER, 'valley.navlevel')
const text = readFileSync(file, 'utf8')
const files = { readFile: (name: string) => readFileSync(join(SAMPLE_FOLDER, name)) }

it('bakes, checks and writes what the command line does', () => {
  const { run, json, path } = workspace()
  const baked = (flags: string) => (
    run(`bake ${flags} -o out.json`, file),
    JSON.parse(readFileSync(path('out.json'), 'utf8'))
  )
  const level = readLevel(JSON.parse(text))
  expect(bake(level, files)).toEqual(baked('--format pathmap'))
  expect(bakeNavMesh(level, { ...files, agent: 'boat' })).toEqual(baked('--format navmesh --agent boat'))
  expect(json('check', file).levels[0]).toMatchObject(JSON.parse(JSON.stringify(check(level, files))))
  expect(writeLevel(readLevel(`\ufeff${text.replaceAll('\n', '\r\n')}`))).toBe(text)
})

it('names what code has got wrong', () => {
  const level = readLevel(text)
  expect(() => bake(level)).toThrow(/"valley-height.png": pass \{ readFile \}/)
  level.agents[0].radius = -1
  expect(() => bake(level, files)).toThrow(/agents\[0\].*radius/)
})

it('exports the schemas', () => {
  expect(createRequire(import.meta.url)('navpaint/schemas/level.schema.json').properties).toHaveProperty('floors')
})
