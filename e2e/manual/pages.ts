/** The manual's pages, and the running of the samples that they print. */
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'

export const PROJECT = join(import.meta.dirname, '../..')
const FENCED = /^ *```(\w*)\n(.*?)^ *```$/gms

export const PAGES = [
  'README.md',
  ...readdirSync(join(PROJECT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

const textOf = (page: string) => readFileSync(join(PROJECT, page), 'utf8')

export const proseOf = (page: string) => textOf(page).replace(FENCED, '')

export const blocksOf = (page: string) =>
  [...textOf(page).matchAll(FENCED)].map(([, language, code]) => ({ language, code }))

export const codeOf = (page: string, language: string) =>
  blocksOf(page)
    .filter((block) => block.language === language)
    .map(({ code }) => code)

/** Makes `folder` a game's project that has the built package installed. */
export function installPackage(folder: string): void {
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(PROJECT, join(folder, 'node_modules/navpaint'), 'junction')
}

/** Gives what the commands print, and throws if one of them fails. */
export function runShell(folder: string, commands: string): string {
  const script = `navpaint() { "$NODE" "$NAVPAINT" "$@"; }\n${commands.replaceAll('npx navpaint', 'navpaint')}`
  const env = { ...process.env, NODE: process.execPath, NAVPAINT: join(PROJECT, 'out/cli/navpaint.js') }
  return execFileSync('sh', ['-ec', script], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' })
}

export function runScript(folder: string, code: string): string {
  const env = { ...process.env, FORCE_COLOR: '0' }
  const options = { cwd: folder, env, input: code, encoding: 'utf8', stdio: 'pipe' } as const
  return execFileSync(process.execPath, ['--input-type=module'], options)
}
