import { join } from 'node:path'
import { BrowserWindow, screen, type Rectangle } from 'electron'
import { PAGE } from './page'
import { ICON } from './resources'
import type { SettingsStore } from './settings'

const FIRST_SIZE = { width: 1440, height: 900 }

/** The screen that the window was last on may be gone, or smaller now. */
function boundsOnScreen(last: Rectangle | undefined): Partial<Rectangle> {
  const area = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea
  const width = Math.min((last ?? FIRST_SIZE).width, area.width)
  const height = Math.min((last ?? FIRST_SIZE).height, area.height)
  if (!last) return { width, height }
  const x = Math.max(area.x, Math.min(last.x, area.x + area.width - width))
  const y = Math.max(area.y, Math.min(last.y, area.y + area.height - height))
  return { x, y, width, height }
}

export function createWindow(settings: SettingsStore): BrowserWindow {
  const last = settings.get().window
  const window = new BrowserWindow({
    ...boundsOnScreen(last),
    minWidth: 900,
    minHeight: 560,
    title: 'Navpaint',
    icon: ICON,
    backgroundColor: '#202329',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (last?.maximized) window.maximize()

  const rememberBounds = (): void => {
    const bounds = { ...window.getNormalBounds(), maximized: window.isMaximized() }
    settings.change(() => ({ window: bounds }))
  }
  window.on('resize', rememberBounds).on('move', rememberBounds)

  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-frame-navigate', (event) => event.url !== PAGE && event.preventDefault())
  // The main process holds the level, so a page that crashed comes back with all of the work.
  webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed') setImmediate(() => webContents.reload())
  })
  return window
}
