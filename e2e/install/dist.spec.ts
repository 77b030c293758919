import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, PROJECT, test } from '../harness/editor'
import { writeYard } from '../harness/levels'

const DIST = join(PROJECT, 'dist')

test('npm run dist makes a folder and a .deb that both start', async ({ folder, launch }) => {
  rmSync(DIST, { recursive: true, force: true })
  execFileSync('npm', ['run', 'dist'], { cwd: PROJECT, stdio: 'pipe' })

  const unpacked = await launch({ program: join(DIST, 'linux-unpacked/navpaint-editor') })
  await unpacked.settled()
  await expect(unpacked.page).toHaveTitle('Island – Navpaint')
  expect(await unpacked.app.evaluate(({ app }) => app.isPackaged)).toBe(true)
  await unpacked.kill()

  const debian = join(
    DIST,
    readdirSync(DIST).find((name) => name.endsWith('.deb'))!,
  )
  const root = join(folder, 'root')
  execFileSync('dpkg-deb', ['--extract', debian, root])
  // Fails if the control file is bad, or names a dependency that this Debian cannot meet.
  execFileSync('apt-get', ['install', '--simulate', debian], { stdio: 'pipe' })
  const read = (path: string) => readFileSync(join(root, path), 'utf8')
  const entry = Object.fromEntries(
    read('usr/share/applications/navpaint-editor.desktop')
      .split('\n')
      .map((line) => line.split('=')),
  )
  expect(read('usr/share/mime/packages/navpaint.xml')).toMatch(
    new RegExp(`type="${entry.MimeType.slice(0, -1)}"[^]*"\\*.navlevel"`),
  )
  expect(existsSync(join(root, `usr/share/icons/hicolor/512x512/apps/${entry.Icon}.png`))).toBe(true)
  expect(readdirSync(join(root, 'opt/Navpaint/resources/app')).sort()).toEqual([
    'LICENSE',
    'out',
    'package.json',
    'resources',
  ])
  expect(read('opt/Navpaint/resources/app/package.json')).not.toMatch(/dependencies/i)

  const installed = await launch({ program: join(root, 'usr/bin', entry.Exec.split(' ')[0]), file: writeYard(folder) })
  await expect(installed.page).toHaveTitle('yard.navlevel – Navpaint')
  await expect(installed.page.getByText('1,200 nodes')).toBeVisible()
})
