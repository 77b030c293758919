/** What the manual's prose points to is there: pages, headings, pictures, files, scripts and flags. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { PAGES, PROJECT, proseOf, runShell } from './pages'

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1])

const anchorsOf = (page: string) =>
  found(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

const linksOf = (page: string) =>
  found(proseOf(page), /\]\((?!https:)([^)]+)\)/g).map((link) => {
    const [file, anchor] = link.split('#')
    return { file: file ? posix.join(page, '..', file) : page, anchor }
  })

const isThere = (path: string) => existsSync(join(PROJECT, path))
const { scripts } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'))

test.each(PAGES)('the links, paths and scripts in %s lead somewhere', (page) => {
  const prose = proseOf(page)
  const paths = found(prose, /`((?:shared|electron|renderer|e2e|resources)\/[\w./-]*)`/g)
  expect([
    ...linksOf(page).filter(({ file, anchor }) => !isThere(file) || (anchor && !anchorsOf(file).includes(anchor))),
    ...paths.filter((path) => !isThere(path)),
    ...found(prose, /npm run ([\w:]+)/g).filter((script) => !(script in scripts)),
  ]).toEqual([])
})

test('the README links every page, and some page shows every picture', () => {
  const filesOf = (pages: string[]) => pages.flatMap(linksOf).map(({ file }) => file)
  const pictures = readdirSync(join(PROJECT, 'docs/images')).map((name) => `docs/images/${name}`)
  expect(PAGES.slice(1).filter((page) => !filesOf(['README.md']).includes(page))).toEqual([])
  expect(pictures.filter((picture) => !filesOf(PAGES).includes(picture))).toEqual([])
})

test('the page on the command line has every command, each with its own flags', () => {
  const flagsIn = (text: string) => new Set(found(text, /(?<!\w)--(?!help|output)([a-z][a-z-]+)/g))
  const sections = proseOf('docs/command-line.md').split(/^## /m).slice(1)
  const commands = found(runShell(PROJECT, 'navpaint --help').split('Commands:')[1], /^ {2}(?!help)([a-z]+)/gm)
  expect(sections.map((section) => section.split('\n')[0]).sort()).toEqual(commands.sort())
  for (const section of sections) {
    const [command] = section.split('\n')
    expect(flagsIn(section), command).toEqual(flagsIn(runShell(PROJECT, `navpaint ${command} --help`)))
  }
})
