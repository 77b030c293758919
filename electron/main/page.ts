/** The window's page comes from a scheme of its own: a file: page could read any file on the machine. */
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, session } from 'electron'

const SCHEME = 'navpaint'
const DEVELOPMENT_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
const BUILT = join(import.meta.dirname, '../renderer')
const BUILT_FILE = /^\/(index\.html|assets\/[\w-][\w.-]*)$/
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
}
const PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write']

export const PAGE = new URL(DEVELOPMENT_SERVER ?? `${SCHEME}://editor/index.html`).href

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url)
    const body = BUILT_FILE.test(pathname) && (await readFile(join(BUILT, pathname)).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, { headers: { 'content-type': TYPES[extname(pathname)] ?? 'application/octet-stream' } })
  })
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(PERMISSIONS.includes(permission)))
  defaultSession.setPermissionCheckHandler((_, permission) => PERMISSIONS.includes(permission))
  defaultSession.on('will-download', (event) => event.preventDefault())
  // With no language, the spell checker fetches no dictionary.
  defaultSession.setSpellCheckerLanguages([])
}
