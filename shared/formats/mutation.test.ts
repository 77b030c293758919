import { expect, test } from 'vitest'
import { InputError } from '../base/input-error'
import { seededRandom, type Random } from '../base/random'
import { readLevel } from '../level/read'
import { importLevel } from './import/import-level'
import { readSource } from './import/registry'
import { readQueries } from './queries'
import type { SourceFile } from './source-file'
import { fileIn, SAMPLE_FILES, SAMPLE_SOURCES } from './testing/sample-files'
import { decodeText } from './text'

const ROUNDS = 240
const NUMBERS = ['0', '-1', '0.5', '1e9', '1e-9', '99999999999', '4294967295', '70000', '""', 'null', '[]', '{}']

function mutate(bytes: Uint8Array, random: Random, round: number): Uint8Array {
  const below = (count: number) => Math.floor(random() * count)
  const at = below(bytes.length)
  if (round % 4 === 0) return bytes.slice(0, at)
  if (round % 4 === 1) return Uint8Array.from(bytes).fill(below(256), at, at + 1)
  if (round % 4 === 2) return Uint8Array.from([...bytes.slice(0, at), ...bytes.slice(Math.max(0, at + below(60) - 30))])
  const text = Buffer.from(bytes).toString('latin1')
  const numbers = [...text.matchAll(/\d+/g)]
  const chosen = numbers[below(numbers.length)]?.index
  return Buffer.from(
    text.replace(/\d+/g, (old, index) => (index === chosen ? NUMBERS[below(NUMBERS.length)] : old)),
    'latin1',
  )
}

function importWithArt(file: SourceFile) {
  const loaded = readSource(file)
  const box = importLevel(loaded).level.floors[0].source?.frame
  if (box) loaded.source.art?.({ box, mostPixels: 4096, warn: () => {} })
}

type Case = [changed: string, opened: string, read: (file: SourceFile) => unknown]
const CASES: Case[] = [
  ...Object.entries(SAMPLE_SOURCES).flatMap(([name, named]) =>
    [name, ...named].map((each): Case => [each, name, importWithArt]),
  ),
  ['ford.navlevel', 'ford.navlevel', (file) => readLevel(decodeText(file.bytes))],
  ['arena.scen', 'arena.scen', (file) => readQueries(file.bytes)],
  ['queries.json', 'queries.json', (file) => readQueries(file.bytes)],
]

test.each(CASES)('a cut or changed %s is read or refused, and never crashes', (changed, opened, read) => {
  const random = seededRandom(changed.length)
  const { bytes } = fileIn(SAMPLE_FILES, changed)
  read(fileIn(SAMPLE_FILES, opened))
  for (let round = 0; round < ROUNDS; round++) {
    try {
      read(fileIn({ ...SAMPLE_FILES, [changed]: mutate(bytes, random, round) }, opened))
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`crashed in round ${round}`, { cause: error })
      expect(error.message).toMatch(/^.{8,600}$/)
    }
  }
})
