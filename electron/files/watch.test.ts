import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { watchFiles } from './watch'

async function watched({ isThere = true, since = Infinity } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'navpaint-'))
  const folder = join(root, 'maps')
  const file = join(folder, 'map.tmx')
  const write = (text: string, path = file) => {
    mkdirSync(folder, { recursive: true })
    writeFileSync(path, text)
  }
  if (isThere) write('first')
  const onChange = vi.fn()
  const watcher = watchFiles([file], onChange, since)
  onTestFinished(() => {
    watcher.close()
    rmSync(root, { recursive: true })
  })
  await sleep(500)
  const hears = async (change: () => void) => {
    onChange.mockClear()
    change()
    await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 10_000)
    await sleep(400)
  }
  return { folder, file, write, onChange, hears }
}

it('hears a write, a save by rename, a removal and a return', async () => {
  const { file, write, hears } = await watched()
  await hears(() => write('other'))
  await hears(() => {
    write('third', `${file}.new`)
    renameSync(`${file}.new`, file)
  })
  await hears(() => rmSync(file))
  await hears(() => write('back'))
})

it('finds the file again after its folder was removed, or was never there', async () => {
  const { folder, write, hears } = await watched({ isThere: false })
  await hears(() => write('made'))
  await hears(() => rmSync(folder, { recursive: true }))
  await hears(() => write('back'))
  await hears(() => write('changed again'))
})

it('is silent about the files beside it', async () => {
  const { file, write, onChange } = await watched()
  write('beside', `${file}.bak`)
  await sleep(600)
  expect(onChange).not.toHaveBeenCalled()
})

it('reports a save between the reading and the watching', async () => {
  const { onChange } = await watched({ since: Date.now() - 1000 })
  await vi.waitFor(() => expect(onChange).toHaveBeenCalledOnce(), 10_000)
})
