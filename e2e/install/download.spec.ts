/** The first launch against a mirror on loopback, on this Node and on the one that NAVPAINT_NEWEST_NODE names. */
import { execFile } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { strToU8, zipSync } from 'fflate'
import { expect, PROJECT, test } from '../harness/editor'

const { version } = JSON.parse(readFileSync(join(PROJECT, 'node_modules/electron/package.json'), 'utf8'))
const ARCHIVE = `electron-v${version}-${process.platform}-${process.arch}.zip`
/** Unpacking stalled only on entries of several chunks. */
const LIBRARY = randomBytes(3_000_000)
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 }

/** Serves an "Electron" that is a shell script. It answers as a proxy too, since it looks only at the file's name. */
async function mirrorOf(script: string) {
  const zip = zipSync({ 'libffmpeg.so': LIBRARY, electron: [strToU8(`#!/bin/sh\n${script}\n`), EXECUTABLE] })
  const sums = `${createHash('sha256').update(zip).digest('hex')} *${ARCHIVE}\n`
  const asked: string[] = []
  const server = createServer(({ url }, response) => {
    asked.push(url!)
    response.end(url!.endsWith('.zip') ? zip : sums)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, asked }
}

function edit(node: string, cache: string, settings: object) {
  // With no PATH there is no micromamba to fall back on.
  const env = { PATH: '', DISPLAY: ':0', NAVPAINT_CACHE: cache, electron_use_remote_checksums: '1', ...settings }
  return promisify(execFile)(node, [join(PROJECT, 'out/cli/navpaint.js'), 'edit'], { env }).then(
    (output) => ({ ...output, code: 0 }),
    (failure) => failure,
  )
}

for (const [name, node] of [
  ['this Node', process.execPath],
  ['the newest Node', process.env.NAVPAINT_NEWEST_NODE!],
]) {
  test.describe(`on ${name}`, () => {
    test.skip(!node, 'NAVPAINT_NEWEST_NODE is not set')

    test('Electron is downloaded once, unpacked whole and started', async ({ folder }) => {
      const { address, asked } = await mirrorOf('echo started')
      for (let launch = 0; launch < 2; launch++) {
        expect(await edit(node, folder, { ELECTRON_MIRROR: address })).toMatchObject({ code: 0, stdout: 'started\n' })
      }
      expect(asked.filter((url) => url.endsWith(ARCHIVE))).toHaveLength(1)
      const [runtime, ...rest] = readdirSync(folder)
      expect(rest).toEqual([])
      expect(readFileSync(join(folder, runtime, 'libffmpeg.so')).equals(LIBRARY)).toBe(true)
    })

    test('the download goes through the proxy that is set', async ({ folder }) => {
      const [mirror, proxy] = [await mirrorOf('echo direct'), await mirrorOf('echo by proxy')]
      const settings = { ELECTRON_MIRROR: mirror.address, ELECTRON_GET_USE_PROXY: '1', HTTP_PROXY: proxy.address }
      expect(await edit(node, folder, settings)).toMatchObject({ code: 0, stdout: 'by proxy\n' })
      expect(mirror.asked).toEqual([])
    })
  })
}

test('when the sandbox cannot start, the two commands that mend it are printed', async ({ folder }) => {
  const abort = 'FATAL:setuid_sandbox_host.cc(166)] The SUID sandbox helper binary was found, but is not configured'
  const { address } = await mirrorOf(`echo "${abort}" >&2; exit 133`)
  const { code, stderr } = await edit(process.execPath, folder, { ELECTRON_MIRROR: address })
  const helper = join(folder, readdirSync(folder)[0], 'chrome-sandbox')
  expect(stderr).toContain(abort)
  expect(stderr).toContain(`sudo chown root:root '${helper}'\n  sudo chmod 4755 '${helper}'`)
  expect(code).toBe(133)
})
