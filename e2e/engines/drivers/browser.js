// Makes Electron a plain browser: one sandboxed window on the address that the test gives.
import { app, BrowserWindow } from 'electron'
import { env } from 'node:process'

app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 760 }).loadURL(env.GAME_ADDRESS))
