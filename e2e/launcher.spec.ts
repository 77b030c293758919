import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, PROJECT, test } from './harness/editor'

test('the built launcher downloads Electron, and refuses one with the wrong hash', async ({ folder }) => {
  const asked: string[] = []
  const mirror = createServer(({ url }, response) => {
    asked.push(url!)
    response.end('not Electron')
  })
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  // With no PATH there is no micromamba to fall back on.
  const env = {
    PATH: '',
    DISPLAY: process.env.DISPLAY,
    NAVPAINT_CACHE: folder,
    ELECTRON_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
  }
  const failure = await promisify(execFile)(process.execPath, [join(PROJECT, 'out/cli/navpaint.js'), 'edit'], {
    env,
  }).catch((error) => error)
  mirror.close()

  expect(asked).toEqual([expect.stringMatching(/electron-v45.*\.zip$/)])
  expect(failure.stderr).toMatch(/checksum[^]*ELECTRON_OVERRIDE_DIST_PATH/)
  expect(failure.code).toBe(2)
  expect(readdirSync(folder)).toEqual([])
})
