import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { addRecent, openSettings } from './settings'

const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
afterAll(() => rmSync(folder, { recursive: true }))

it('keeps what is sound in a damaged file', () => {
  const path = join(folder, 'damaged.json')
  writeFileSync(path, '{ "recent": ["a"], "window": { "x": "left" }')
  expect(openSettings(path).get()).toEqual({ recent: [], levels: [], showWelcomeAtStart: true })
  writeFileSync(path, '{ "recent": ["a"], "window": { "x": "left" } }')
  expect(openSettings(path).get()).toEqual({ recent: ['a'], levels: [], showWelcomeAtStart: true })
})

it("keeps two editors' recent files, the last ten, each once", async () => {
  const path = join(folder, 'new/settings.json')
  const [one, other] = [openSettings(path), openSettings(path)]
  for (const name of 'abcdefghij') addRecent(one, name)
  for (const name of 'kc') addRecent(other, name)
  await one.flush()
  await other.flush()
  expect(openSettings(path).get().recent.join('')).toBe('ckjihgfedb')
})
