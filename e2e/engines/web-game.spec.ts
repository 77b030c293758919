import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join } from 'node:path'
import { _electron, type Page } from '@playwright/test'
import { parsePlace } from '../../renderer/panels/parse-place'
import { createLevel } from '../../shared/level/create'
import { writeLevel } from '../../shared/level/write'
import { expect, PROJECT, test } from '../harness/editor'
import { takePicture } from '../manual/picture'

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

/** A wall down the middle with a gate in it, and a ladder to a loft beyond. */
const KEEP = createLevel({
  origin: { x: -100, y: 50 },
  width: 20,
  height: 10,
  agents: [{ id: 'runner', radius: 0.3, speed: 60 }],
  floors: [
    {
      id: 'yard',
      layers: [
        {
          id: 'wall',
          shapes: [{ type: 'rect', paint: 'barrier', x: -86, y: 50, width: 1, height: 8 }],
        },
      ],
    },
    { id: 'the <b>loft', elevation: 3 },
  ],
  doors: [{ id: 'gate', open: false, shape: { type: 'rect', x: -86, y: 58, width: 1, height: 2 } }],
  links: [{ id: 'ladder', from: { x: -82, y: 51 }, to: { x: -82, y: 52, floor: 'the <b>loft' } }],
})

async function serve(folder: string) {
  const server = createServer((request, response) => {
    const name = readdirSync(folder).find((each) => `/${each}` === request.url)
    response.writeHead(name ? 200 : 404, { 'content-type': TYPES[extname(name ?? '')] ?? 'text/plain' })
    response.end(name && readFileSync(join(folder, name)))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return server
}

/** The level is fitted into the middle of the canvas. `x` and `y` count from its top left corner. */
async function clickLevel(page: Page, size: { width: number; height: number }, x: number, y: number) {
  const box = (await page.locator('canvas').boundingBox())!
  const scale = Math.min(box.width / size.width, box.height / size.height)
  await page.mouse.click(
    box.x + box.width / 2 + (x - size.width / 2) * scale,
    box.y + box.height / 2 + (y - size.height / 2) * scale,
  )
}

test('the web game walks a character through any path map, and logs places for Go To', async ({ folder }) => {
  const game = join(folder, 'game')
  const navpaint = (...args: string[]) =>
    execFileSync(process.execPath, [join(PROJECT, 'out/cli/navpaint.js'), ...args], { cwd: folder, stdio: 'pipe' })
  cpSync(join(PROJECT, 'resources/web-game'), game, { recursive: true })
  writeFileSync(join(folder, 'keep.navlevel'), writeLevel(KEEP))
  navpaint('runtime', 'js', '-o', 'game')
  navpaint('bake', join(PROJECT, 'resources/samples/island.navlevel'), '-o', 'game/level.pathmap.json')
  navpaint('bake', 'keep.navlevel', '-o', 'keep.pathmap.json')

  const server = await serve(game)
  const browser = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [join(import.meta.dirname, 'drivers/browser.js'), `--user-data-dir=${join(folder, 'profile')}`],
    env: { ...process.env, GAME_ADDRESS: `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html` },
  })
  try {
    const page = await browser.firstWindow()
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    const status = page.getByRole('status')
    const lastPlace = async () => parsePlace(await page.getByRole('listitem').first().innerText(), KEEP)
    const near = (x: number, y: number, floor: string) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), floor })

    await test.step('it starts on the map beside it', async () => {
      await expect(page.getByLabel('Agent')).toHaveValue('soldier')
      await clickLevel(page, { width: 160, height: 104 }, 126, 53)
      await expect(status).toContainText('Walking, at a cost of')
      await takePicture(page, 'web-game')
    })

    await test.step('a file that is no path map is named', async () => {
      await page.getByLabel('Open a path map').setInputFiles(join(folder, 'keep.navlevel'))
      await expect(status).toContainText(/keep\.navlevel: .*path map/)
      await expect(page.getByLabel('Agent')).toHaveValue('soldier')
    })

    await test.step('on a dropped map, a closed gate stops the character and an open one does not', async () => {
      const session = await browser.context().newCDPSession(page)
      const data = { items: [], files: [join(folder, 'keep.pathmap.json')], dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
      }
      await expect(page.getByLabel('Agent')).toHaveValue('runner')
      await clickLevel(page, KEEP, 18, 4.5)
      await expect(status).toHaveText('This is as near as it gets.')
      expect(await lastPlace()).toEqual({ x: -86.5, y: 54.5, floor: 'yard' })
      await page.getByLabel('gate').check()
      await clickLevel(page, KEEP, 18, 4.5)
      await expect(status).toHaveText('Arrived.')
      expect(await lastPlace()).toEqual(near(-82, 54.5, 'yard'))
    })

    await test.step('it climbs to another floor', async () => {
      await page.getByLabel('Floor').selectOption('the <b>loft')
      await clickLevel(page, KEEP, 3, 7)
      await expect.poll(lastPlace).toEqual(near(-97, 57, 'the <b>loft'))
    })

    await test.step('the file chooser opens a map too', async () => {
      await page.getByLabel('Open a path map').setInputFiles(join(game, 'level.pathmap.json'))
      await expect(page.getByLabel('Agent')).toHaveValue('soldier')
    })
    expect(errors).toEqual([])
  } finally {
    await browser.close()
    server.close()
  }
})
