import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { addRecent, openSettings, settingsOfLevel } from './settings'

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

it("makes a list of the first release's one export", () => {
  const path = join(folder, 'released.json')
  const lastExport = { format: 'obj', agent: 'ant', onSave: true, path: 'a.obj' }
  writeFileSync(path, JSON.stringify({ levels: [{ path: 'a.navlevel', lastExport }] }))
  expect(settingsOfLevel(openSettings(path), 'a.navlevel').exports).toEqual([lastExport])
})
