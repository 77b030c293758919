import type { Configuration } from 'electron-builder'

export const PRODUCT = 'Navpaint'
/** Plain `navpaint` is the command line, which npm installs. */
export const LINUX_PROGRAM = 'navpaint-editor'
export const LEVEL_TYPE = { ext: 'navlevel', name: 'Navpaint level', mimeType: 'application/x-navpaint-level' }

export const CONFIGURATION: Configuration = {
  appId: 'app.navpaint.editor',
  productName: PRODUCT,
  icon: 'resources/icon.png',
  // Every library is bundled into out/.
  files: ['out/{main,preload,renderer,decoders}/**', 'resources/**', 'LICENSE', '!node_modules'],
  extraMetadata: { desktopName: `${LINUX_PROGRAM}.desktop` },
  npmRebuild: false,
  // The samples are read as ordinary files, by the reader that refuses all else.
  asar: false,
  publish: null,
  fileAssociations: [{ ...LEVEL_TYPE, role: 'Editor' }],
  linux: { target: 'dir', executableName: LINUX_PROGRAM },
  win: { target: 'nsis' },
  // The installer can register a file type only for all users.
  nsis: { oneClick: false, perMachine: true },
  mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
}
