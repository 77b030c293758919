import { join } from 'node:path'
import { app, Menu, nativeTheme } from 'electron'
import { limitHeapForFiles } from '../files/heap'
import { fileArgument } from './arguments'
import { guardClosing } from './closing'
import { createEditor, offerFile, type Editor } from './editor'
import { serveWindow } from './ipc'
import { PAGE, registerScheme, servePage } from './page'
import { openSettings } from './settings'
import { createWindow } from './window'

let editor: Editor | undefined
let firstFile = fileArgument(process.argv, process.defaultApp === true)

async function start(): Promise<void> {
  nativeTheme.themeSource = 'dark'
  // Holds the menu bar's place until the window sends its commands, so that the canvas does not jump.
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: '&File', submenu: [{ role: 'quit' }] }]))
  servePage()
  const settings = openSettings(join(app.getPath('userData'), 'settings.json'))
  editor = createEditor(createWindow(settings), settings, app.getPath('userData'))
  editor.offered = firstFile
  serveWindow(editor)
  guardClosing(editor)
  await editor.window.loadURL(PAGE)
}

app.setName('Navpaint')
if (!app.commandLine.hasSwitch('user-data-dir')) app.setPath('userData', join(app.getPath('appData'), 'Navpaint'))
registerScheme()
limitHeapForFiles()
// GTK draws the menus and file dialogs on Linux, and takes no notice of `nativeTheme`.
process.env.GTK_THEME ??= 'Adwaita:dark'

// macOS passes files as events, also before the app is ready.
app.on('open-file', (event, path) => {
  event.preventDefault()
  if (editor) offerFile(editor, path)
  else firstFile = path
})

void app.whenReady().then(start)
