import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createRecovery } from './recovery'

const WORK = { name: 'yard', folder: '/levels', files: [], level: {} }
let folder: string

beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'navpaint-'))))
afterEach(() => {
  vi.useRealTimers()
  rmSync(folder, { recursive: true })
})

it('starts a copy within a second of an edit, though edits never stop', async () => {
  vi.useFakeTimers()
  const unsavedWork = vi.fn(() => WORK)
  const recovery = createRecovery(folder, unsavedWork, expect.unreachable)
  for (let time = 0; time < 1000; time += 20) {
    recovery.schedule()
    await vi.advanceTimersByTimeAsync(20)
  }
  expect(unsavedWork).toHaveBeenCalledOnce()
  await recovery.flush()
})

it("offers a dead editor's copy, but not a running one's or a damaged file", async () => {
  const writer = createRecovery(folder, () => WORK, expect.unreachable)
  await writer.flush()
  expect(await writer.list()).toEqual([])
  const path = join(folder, readdirSync(folder)[0])
  const copy = JSON.parse(readFileSync(path, 'utf8'))
  const offered = async (content: string) => {
    writeFileSync(path, content)
    return (await createRecovery(folder, () => undefined, expect.unreachable).list()).map(({ name }) => name)
  }
  expect(await offered(JSON.stringify({ ...copy, pid: process.ppid }))).toEqual([])
  expect(await offered(JSON.stringify({ ...copy, pid: process.ppid, time: 0 }))).toEqual(['yard'])
  expect(await offered('{ "name"')).toEqual([])
})

it('says once that no copy can be kept', async () => {
  writeFileSync(join(folder, 'file'), '')
  const onFailure = vi.fn()
  const recovery = createRecovery(join(folder, 'file/recovery'), () => WORK, onFailure)
  await recovery.flush()
  await recovery.flush()
  expect(onFailure).toHaveBeenCalledOnce()
})
