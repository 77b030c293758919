import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, PROJECT, test } from './harness/editor'
import { writeYard } from './harness/levels'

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

test('npm start opens a file that is named from where it was typed', async ({ folder }) => {
  const level = writeYard(folder)
  const settings = join(folder, 'Navpaint/settings.json')
  const npm = spawn('npm', ['start', '--prefix', PROJECT, '--', 'yard.navlevel'], {
    cwd: folder,
    env: { ...process.env, XDG_CONFIG_HOME: folder },
    stdio: 'ignore',
    // In a process group of its own, which ends with all that it has started.
    detached: true,
  })
  const exited = once(npm, 'exit')
  try {
    // The window itself asks for the file, so its place among the recent ones shows that the page ran.
    await expect.poll(() => existsSync(settings) && JSON.parse(readFileSync(settings, 'utf8')).recent).toEqual([level])
  } finally {
    process.kill(-npm.pid!, 'SIGKILL')
    await exited
  }
})
