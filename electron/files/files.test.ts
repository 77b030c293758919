import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { describe, expect, test } from 'vitest'
import { levelText, workspace } from '../../e2e/cli/navpaint'
import { readQueries } from '../../shared/formats/queries'
import { drawCells } from '../../shared/formats/testing/imported'
import { SAMPLE_FILES, TILESET } from '../../shared/formats/testing/sample-files'
import { openLevelFile, requireHeights } from './open'
import { writeFileAtomic } from './write'

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')
const SAVES: Record<string, (text: string) => string | Uint8Array> = {
  'a BOM': (text) => `\uFEFF${text}`,
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}\n`,
  'no last line end': (text) => text.trimEnd(),
}
const TEXT_FILES = Object.entries(SAMPLE_FILES).filter(
  (entry): entry is [string, string] => typeof entry[1] === 'string',
)

describe('ordinary files', () => {
  test.each(Object.entries(SAVES))('read the same with %s and an upper-case name', (_, save) => {
    const clean = workspace()
    const saved = workspace(Object.fromEntries(TEXT_FILES.map(([name, text]) => [name, save(text)])))
    for (const [name, text] of TEXT_FILES.filter(([name]) => !/\.ts?x$/.test(name))) {
      const read = (path: string) =>
        /scen|queries/.test(name) ? readQueries(readFileSync(path)) : drawCells(openLevelFile(path).level)
      saved.write(`Île ${name.toUpperCase()}`, save(text))
      expect(read(saved.path(`Île ${name.toUpperCase()}`)), name).toEqual(read(clean.path(name)))
    }
  })

  test('name others with backslashes, accents, spaces and another letter case', () => {
    const { path } = workspace({
      'maps/a.tmx': String(SAMPLE_FILES['keep.tmx']).replace('tiles.tsx', '..\\Décor set\\TILES.tsx'),
      ['décor set/tiles.tsx'.normalize('NFD')]: TILESET.replace('post.tx', '..\\post.tx'),
    })
    expect(drawCells(openLevelFile(path('maps/a.tmx')).level)).toEqual(drawCells(openLevelFile(path('keep.tmx')).level))
  })

  test('never lead to a URL or a network path', () => {
    for (const file of ['https://example.invalid/a.png', '\\\\example.invalid\\a.png']) {
      const { path } = workspace({ 'a.navlevel': levelText({ floors: [{ id: 'a', heightmap: { file } }] }) })
      expect(() => requireHeights(openLevelFile(path('a.navlevel')))).toThrow('a URL or network path is never read')
    }
  })
})

describe('writing', () => {
  test('a failure leaves the old file whole, and nothing beside it', async () => {
    const { path, read } = workspace({ 'out/a.json': 'old' })
    function* failing() {
      yield 'x'.repeat(2 ** 21)
      throw new Error('stopped')
    }
    await expect(writeFileAtomic(path('out/a.json'), failing())).rejects.toThrow('stopped')
    expect([read('out/a.json'), readdirSync(path('out'))]).toEqual(['old', ['a.json']])
  })

  test('waits for a file that another program holds, and keeps its permissions', async () => {
    const { path, read } = workspace({ 'a.json': 'old' })
    chmodSync(path('a.json'), 0o640)
    const { mode } = statSync(path('a.json'))
    let tries = 0
    const busy = Object.assign(new Error(), { code: 'EBUSY', syscall: 'rename' })
    await writeFileAtomic(path('a.json'), 'new', (from, to) => (++tries < 3 ? Promise.reject(busy) : rename(from, to)))
    expect([read('a.json'), statSync(path('a.json')).mode]).toEqual(['new', mode])
  })
})
