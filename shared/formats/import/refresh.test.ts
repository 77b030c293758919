import { produce } from 'immer'
import { expect, test } from 'vitest'
import { readLevel } from '../../level/read'
import { writeLevel } from '../../level/write'
import { drawCells, imported } from '../testing/imported'
import { fileIn, SAMPLE_FILES, SAMPLE_SOURCES, tileLayer, tmx, type Files } from '../testing/sample-files'
import { refreshImports } from './refresh'

const folderOf = (files: Files) => ({ open: (name: string) => fileIn({ ...SAMPLE_FILES, ...files }, name) })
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
