import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join } from 'node:path'
import { _electron, type Page } from '@playwright/test'
import { navpaintIn } from './command-line'
import { PROJECT } from './editor'

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

async function serve(folder: string) {
  const server = createServer((request, response) => {
    const name = readdirSync(folder).find((each) => `/${each}` === request.url)
    response.writeHead(name ? 200 : 404, { 'content-type': TYPES[extname(name ?? '')] ?? 'text/plain' })
    response.end(name && readFileSync(join(folder, name)))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return server
}

type Size = { width: number; height: number }

/** The level is fitted into the middle of the canvas. `x` and `y` count from its top left corner. */
async function pixelOf(page: Page, size: Size, x: number, y: number): Promise<[number, number]> {
  const box = (await page.locator('canvas').boundingBox())!
  const scale = Math.min(box.width / size.width, box.height / size.height)
  return [box.x + box.width / 2 + (x - size.width / 2) * scale, box.y + box.height / 2 + (y - size.height / 2) * scale]
}

export async function clickLevel(page: Page, size: Size, x: number, y: number) {
  await page.mouse.click(...(await pixelOf(page, size, x, y)))
}

export async function dragLevel(page: Page, size: Size, from: [number, number], to: [number, number]) {
  await page.mouse.move(...(await pixelOf(page, size, ...from)))
  await page.mouse.down()
  await page.mouse.move(...(await pixelOf(page, size, ...to)))
  await page.mouse.up()
}

/** Sets the sample game up in `folder`/game, where its level.pathmap.json must be, and plays it in a browser. */
export async function playWebGame<Result>(folder: string, play: (page: Page) => Promise<Result>): Promise<Result> {
  const game = join(folder, 'game')
  cpSync(join(PROJECT, 'resources/web-game'), game, { recursive: true })
  navpaintIn(folder, 'runtime', 'js', '-o', 'game')
  const server = await serve(game)
  const browser = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [join(PROJECT, 'e2e/engines/drivers/browser.js'), `--user-data-dir=${join(folder, 'browser')}`],
    env: { ...process.env, GAME_ADDRESS: `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html` },
  })
  try {
    return await play(await browser.firstWindow())
  } finally {
    await browser.close()
    server.close()
  }
}
