import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import type { ElectronApplication, Locator, Page } from '@playwright/test'

export { expect }

export const PROJECT = join(import.meta.dirname, '../..')

export interface LaunchOptions {
  /** Given on the command line. */
  file?: string
  flags?: string[]
  /** Draws WebGL without a graphics card. */
  hasWebGl?: true
  /** A packaged app to start in place of the checkout's. */
  program?: string
  /** The window's content, in CSS pixels. */
  size?: [width: number, height: number]
}

export interface Editor {
  app: ElectronApplication
  page: Page
  canvas: Locator
  /** Uncaught errors and console errors of the window. A test fails if any is left. */
  errors: string[]
  /** The next native Open or Save dialog answers with this path. */
  answerDialog(path: string): Promise<void>
  /** Clicks an item of the native menu by its command's id. */
  menu(id: string): Promise<void>
  /** Whether that item has a tick. */
  isChecked(id: string): Promise<boolean>
  /** Drops a file on the window, as from a file manager. */
  dropFile(path: string): Promise<void>
  /** Drags through points given as fractions of the canvas. */
  drag(points: [x: number, y: number][], options?: { release?: boolean }): Promise<void>
  /** Waits until routes and graph are those of the level as it is. */
  settled(): Promise<void>
  /** Writes .cache/screenshots/NAME.png. */
  screenshot(name: string): Promise<void>
  /** Clicks the window's close button. */
  closeWindow(): Promise<void>
  /** Resolves when the app has ended. */
  exited: Promise<unknown>
  /** Ends the app as a crash would. */
  kill(): Promise<void>
}

/** Starts the built app. Launches that share `folder` share their settings and recovery copies. */
async function launchEditor(folder: string, options: LaunchOptions = {}): Promise<Editor> {
  const { file, flags = [], size, program, hasWebGl } = options
  const args = [
    ...(program ? [] : [PROJECT]),
    `--user-data-dir=${join(folder, 'profile')}`,
    ...flags,
    ...(hasWebGl ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] : []),
    ...(file ? [file] : []),
  ]
  const app = await _electron.launch({
    executablePath: program ?? process.env[hasWebGl ? 'NAVPAINT_WEBGL_ELECTRON' : 'ELECTRON_EXEC_PATH'],
    args,
  })
  const child = app.process()
  const exited = new Promise((resolve) => child.once('exit', resolve))
  const page = await app.firstWindow()
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.locator('.workspace').waitFor()
  if (size) {
    await app.evaluate(({ BrowserWindow }, [x, y]) => BrowserWindow.getAllWindows()[0].setContentSize(x, y), size)
    await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual(size)
  }
  const canvas = page.getByRole('application', { name: 'Level canvas' })

  return {
    app,
    page,
    canvas,
    errors,
    answerDialog: (path) =>
      app.evaluate(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
      }, path),
    menu: (id) => app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id),
    isChecked: (id) => app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.checked, id),
    async dropFile(path) {
      const session = await app.context().newCDPSession(page)
      const data = { items: [], files: [path], dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data })
      }
    },
    async drag(points, { release = true } = {}) {
      const box = (await canvas.boundingBox())!
      for (const [index, [x, y]] of points.entries()) {
        await page.mouse.move(box.x + x * box.width, box.y + y * box.height, { steps: index === 0 ? 1 : 4 })
        if (index === 0) await page.mouse.down()
      }
      if (release) await page.mouse.up()
    },
    settled: () => expect(page.getByText('Graph is current')).toHaveAttribute('aria-busy', 'false'),
    async screenshot(name) {
      await page.screenshot({ path: join(PROJECT, '.cache/screenshots', `${name}.png`) })
    },
    closeWindow: () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()),
    exited,
    async kill() {
      // Playwright makes the app the leader of its own process group, which holds Chromium's helpers too.
      const isRunning = child.exitCode === null && child.signalCode === null
      if (isRunning) process.kill(process.platform === 'win32' ? child.pid! : -child.pid!, 'SIGKILL')
      await exited
    },
  }
}

interface Fixtures {
  /** An empty folder, removed after the test. */
  folder: string
  launch(options?: LaunchOptions): Promise<Editor>
}

/** Gives the worker a virtual display of its own. Returns what ends it. */
async function openDisplay(screen: string) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', screen, '-nolisten', 'tcp'])
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${Number(number)}`
  return () => server.kill()
}

export const test = base.extend<Fixtures, { display: undefined }>({
  display: [
    async ({ playwright }, use) => {
      void playwright
      const screen = process.env.NAVPAINT_VIRTUAL_SCREEN
      const close = screen ? await openDisplay(screen) : undefined
      await use(undefined)
      close?.()
    },
    { scope: 'worker', auto: true },
  ],
  folder: async ({ playwright }, use) => {
    // Playwright reads a fixture's needs from this pattern, and the linter forbids an empty one.
    void playwright
    const folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
    await use(folder)
    // Chromium's helpers outlive the app for a moment, and write to its profile as they end.
    await rm(folder, { recursive: true, force: true, maxRetries: 10 })
  },
  launch: async ({ folder }, use) => {
    const editors: Editor[] = []
    await use(async (options) => {
      const editor = await launchEditor(folder, options)
      editors.push(editor)
      return editor
    })
    for (const editor of editors) await editor.kill()
    expect(editors.flatMap(({ errors }) => errors)).toEqual([])
  },
})
