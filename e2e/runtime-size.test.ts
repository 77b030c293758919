import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'

const RUNTIME = join(import.meta.dirname, '../out/runtime/index.js')
const built = readFileSync(RUNTIME, 'utf8')

it('the built runtime is under 45 KB gzipped', () => {
  expect(gzipSync(built).length).toBeLessThan(45_000)
})

it('the built runtime holds and imports no library', () => {
  const { sources } = JSON.parse(readFileSync(`${RUNTIME}.map`, 'utf8'))
  expect(sources).toContain('../../shared/route/search.ts')
  expect(sources.filter((source: string) => !source.startsWith('../../shared/'))).toEqual([])
  expect(built).not.toMatch(/\b(import|require)\b/)
})
