import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { findElectron, programIn } from './runtime'

let cache: string

beforeEach(() => {
  cache = mkdtempSync(join(tmpdir(), 'navpaint-'))
  vi.stubEnv('NAVPAINT_CACHE', cache).stubEnv('ELECTRON_EXEC_PATH', '').stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '')
  vi.spyOn(console, 'error').mockReturnValue()
})

afterEach(() => {
  vi.unstubAllEnvs()
  rmSync(cache, { recursive: true })
})

const unreachable = { name: 'first', version: '2', fetch: () => Promise.reject(new Error('no route\nand more')) }

it('falls back to the next source, and fetches only once', async () => {
  const fetch = vi.fn(async (scratch: string) => {
    const program = programIn(join(scratch, 'runtime'))
    mkdirSync(dirname(program), { recursive: true })
    writeFileSync(program, '')
    return join(scratch, 'runtime')
  })
  const sources = [unreachable, { name: 'second', version: '1', fetch }]
  const program = await findElectron(sources)
  expect(await findElectron(sources)).toBe(program)
  expect(fetch).toHaveBeenCalledOnce()
  expect(readdirSync(cache).map((name) => programIn(join(cache, name)))).toEqual([program])
})

it('tries the first source again at the next launch, and keeps to it once it has been fetched', async () => {
  const fetch = async (scratch: string) => {
    const program = programIn(join(scratch, 'runtime'))
    mkdirSync(dirname(program), { recursive: true })
    writeFileSync(program, '')
    return join(scratch, 'runtime')
  }
  const fallback = { name: 'second', version: '1', fetch }
  expect(await findElectron([unreachable, fallback])).toContain('electron-1-')
  expect(await findElectron([{ ...unreachable, fetch }, fallback])).toContain('electron-2-')
  expect(await findElectron([unreachable, fallback])).toContain('electron-2-')
})

it('says what failed and what to do, and leaves nothing in the cache', async () => {
  await expect(findElectron([unreachable])).rejects.toThrow(/first: no route\).*ELECTRON_OVERRIDE_DIST_PATH/)
  expect(readdirSync(cache)).toEqual([])
})

it('refuses a named Electron that is not there', async () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', cache)
  await expect(findElectron([unreachable])).rejects.toThrow('it is not there')
})
