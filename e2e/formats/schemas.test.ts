import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { expect, it } from 'vitest'
import { jsonSchemas } from '../../electron/build/schemas/json-schemas'
import { exported, roomsWorld } from '../../shared/formats/testing/exported'
import { parseLevel } from '../../shared/level/read'
import { writeLevel } from '../../shared/level/write'
import { randomLevel, seeds } from '../../shared/testing/random-level'
import { SAMPLE_FOLDER, SAMPLES, worldAt } from '../harness/samples'

const FOLDER = join(import.meta.dirname, '../../resources/schemas')
const read = (...path: string[]) => readFileSync(join(...path), 'utf8')

/** With `exact`, a field that the schema does not describe is an error. */
function validatorOf(kind: string, exact = false) {
  const close = (_: string, value) => (exact && value?.properties ? { ...value, additionalProperties: false } : value)
  const validate = new Ajv().compile(JSON.parse(read(FOLDER, `${kind}.schema.json`), close))
  return (data: unknown) => (validate(data) ? [] : validate.errors)
}

it('resources/schemas holds what `npm run schemas` writes', () => {
  const files = readdirSync(FOLDER).map((name) => [name, read(FOLDER, name)])
  expect(Object.fromEntries(files)).toEqual(Object.fromEntries(jsonSchemas()))
})

it("the level's schema describes every field of the samples and of random levels", () => {
  const errorsOf = validatorOf('level', true)
  const texts = [
    ...SAMPLES.map((name) => read(SAMPLE_FOLDER, name)),
    ...seeds(20).map((seed) => writeLevel(randomLevel(seed).level)),
  ]
  for (const text of texts) expect(errorsOf(JSON.parse(text))).toEqual([])
})

it("the level's schema takes and refuses what the reader does", () => {
  const errorsOf = validatorOf('level')
  const least = { format: 'navpaint-level', version: 1, width: 4, height: 4 }
  const withShape = (shape: object) => ({
    floors: [{ id: 'a', layers: [{ id: 'b', shapes: [{ paint: 'barrier', ...shape }] }] }],
  })
  expect(errorsOf({ ...least, mine: true, ...withShape({ type: 'stroke', width: 1, points: [[1, 2]] }) })).toEqual([])
  for (const fields of [
    { width: undefined },
    { neighbours: 6 },
    { areas: [] },
    { agents: [{ id: 'ox', radius: -1 }] },
    { axes: { x: 'left' } },
    withShape({ type: 'star' }),
    withShape({ type: 'stroke', width: 1, points: [[1]] }),
    withShape({ type: 'polygon', points: [[1, 2]] }),
  ]) {
    expect(() => parseLevel({ ...least, ...fields })).toThrow()
    expect(errorsOf({ ...least, ...fields }), JSON.stringify(fields)).not.toEqual([])
  }
})

it.each(['pathmap', 'navgraph', 'navmesh'])(
  'the schema of a %s describes every field of real exports',
  async (kind) => {
    const errorsOf = validatorOf(kind, true)
    for (const world of [roomsWorld(), ...SAMPLES.map((name) => worldAt(SAMPLE_FOLDER, name))]) {
      const file = JSON.parse((await exported(world, kind)).text)
      expect(errorsOf(file)).toEqual([])
      expect(errorsOf({ ...file, [kind === 'navgraph' ? 'edges' : 'links']: [{}] })).not.toEqual([])
    }
  },
)
