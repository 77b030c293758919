import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { buildSync } from 'esbuild'
import { expect, it } from 'vitest'

const RUNTIME = join(import.meta.dirname, '../out/runtime/index.js')
const built = readFileSync(RUNTIME, 'utf8')

function bundled(names: string) {
  const contents = `import { ${names} } from ${JSON.stringify(RUNTIME)}; console.log(${names})`
  const options = {
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  } as const
  return buildSync(options).outputFiles[0].text
}

it('a game that only finds routes gets no crowd, and at most 59 KB gzipped', () => {
  const [routes, whole] = ['loadPathMap', 'loadPathMap, createCrowd'].map(bundled)
  expect([routes, whole].map((code) => /holdsGround|heldSteps|lastOnRoute/.test(code))).toEqual([false, true])
  expect(gzipSync(routes).length).toBeLessThan(59_000)
})

it('the built runtime holds and imports no library', () => {
  const { sources } = JSON.parse(readFileSync(`${RUNTIME}.map`, 'utf8'))
  expect(sources).toContain('../../shared/route/search.ts')
  expect(sources.filter((source: string) => !source.startsWith('../../shared/'))).toEqual([])
  expect(built).not.toMatch(/\b(import|require)\b/)
})
