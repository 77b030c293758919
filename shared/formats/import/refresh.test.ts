import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { readLevel } from '../../level/read'
import { writeLevel } from '../../level/write'
import { drawCells, folderOf, imported, mapped } from '../testing/imported'
import { ldtkLevel, ldtkProject, SAMPLE_SOURCES, tileLayer, tmx } from '../testing/sample-files'
import { refreshImports } from './refresh'

const walls = (row: string, name = 'Walls') => tmx(row.length, 1, tileLayer(name, [row]))

const painted = produce(imported('a.tmx', { 'a.tmx': walls('1...') }).level, (level) => {
  level.floors[0].layers[1].shapes.push({ type: 'rect', paint: 'mud', x: 8, y: 0, width: 8, height: 8 })
  level.routes.push({ id: 'across', from: { x: 4, y: 4 }, to: { x: 20, y: 4 } })
})

test.each(Object.keys(SAMPLE_SOURCES))('a saved import of %s is the very same while its source is', (name) => {
  const level = readLevel(writeLevel(imported(name, {}, { flipY: true, size: { width: 12, height: 9 } }).level))
  const refreshed = refreshImports(level, folderOf({}))
  expect(refreshed.problems).toEqual([])
  expect(refreshed.level).toBe(level)
})

test('follows a changed source, grows with it, and keeps paint and routes', () => {
  const { level } = refreshImports(painted, folderOf({ 'a.tmx': walls('...11') }))
  expect(drawCells(level)).toEqual(['.%.##'])
  expect(level.routes).toBe(painted.routes)
})

test.each([
  [{}, 'a.tmx: no such file'],
  [{ 'a.tmx': walls('..1.').slice(0, -20) }, 'a.tmx: line 6'],
  [{ 'a.tmx': walls('..1.'), 'tiles.tsx': '<tileset' }, 'a.tmx: tiles.tsx: line 1'],
  [{ 'a.tmx': walls('..1.', 'Renamed') }, 'the mapped layer "Walls" is no longer there'],
])('leaves the layers as they were, with a warning (%#)', (files, warning) => {
  const { level, problems } = refreshImports(painted, folderOf(files))
  expect(level).toBe(painted)
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(warning)])
})

describe('a mapped tile', () => {
  /** Two tilesets, of which the first has `count` tiles. The wall is the second one's first tile. */
  const town = (count: number, row: string) => ({
    'a.tmx': tmx(
      4,
      1,
      `<tileset firstgid="${count + 1}" name="town" tilewidth="8" tileheight="8"/>${tileLayer('Art', [row])}`,
    ),
  })
  const { level } = imported('a.tmx', town(5, '1671'), mapped({ 'Art:6': 'barrier' }))
  const byGid = produce(level, (draft) => void (draft.floors[0].source!.mapping[0].name = 'Art:6'))

  test('is still found when an earlier tileset has grown', () => {
    const refreshed = refreshImports(level, folderOf(town(7, '6898')))
    expect([drawCells(refreshed.level), refreshed.problems]).toEqual([['.#.#'], []])
  })

  test('that a level holds by its gid is migrated', () => {
    expect(refreshImports(byGid, folderOf(town(5, '1671')))).toEqual({ level, problems: [] })
  })

  test('that was renumbered before it was migrated keeps its walls, with a warning', () => {
    const refreshed = refreshImports(byGid, folderOf(town(7, '1891')))
    expect(refreshed.level).toBe(byGid)
    expect(refreshed.problems).toMatchObject([{ message: expect.stringContaining('"Art:6" is no longer there') }])
  })
})

test('a mapping that matches nothing is reported, also after a save', () => {
  const props = (name: string) => ({
    'a.tmx': tmx(
      2,
      1,
      `<objectgroup name="Props"><object type="${name}" x="0" y="0" width="8" height="8"/></objectgroup>`,
    ),
  })
  let { level } = imported('a.tmx', props('crate'), mapped({ crate: 'barrier' }))
  for (let opening = 0; opening < 2; opening++) {
    const refreshed = refreshImports(level, folderOf(props('box')))
    expect(refreshed.problems).toMatchObject([
      { message: 'a.tmx: the mapping of the class "crate" to barrier no longer matches anything' },
    ])
    level = readLevel(writeLevel(refreshed.level))
  }
})

test('an LDtk level is followed under a new name', () => {
  const project = (name: string, values: number[]) => ({
    'a.ldtk': ldtkProject({
      levels: [ldtkLevel('First', Array(6).fill(0)), { ...ldtkLevel(name, values), iid: 'b7' }],
    }),
  })
  const saved = imported('a.ldtk', project('Cave', [1, 0, 0, 0, 0, 0]), { level: 'Cave' }).level
  const { level, problems } = refreshImports(saved, folderOf(project('Grotto', [0, 0, 1, 0, 0, 0])))
  expect([drawCells(level)[0], level.floors[0].source!.level, problems]).toEqual(['..#', 'Grotto', []])
})

test("a mapping of LDtk's empty cells still matches", () => {
  const { level } = imported('cave.ldtk', {}, mapped({ 'Collisions:0': 'barrier' }))
  expect(refreshImports(level, folderOf({}))).toEqual({ level, problems: [] })
})
