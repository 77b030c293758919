/** The fixtures' levels were imported by the first release, from sources that are read otherwise today. */
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readLevel } from '../../level/read'
import { drawCells, folderOf, imported } from '../testing/imported'
import { refreshImports } from './refresh'

const FIXTURES = new URL('fixtures/', import.meta.url)
const files = Object.fromEntries(
  readdirSync(FIXTURES).map((name) => [name, readFileSync(new URL(name, FIXTURES), 'utf8')]),
)

test.each(['line.tmx', 'tiles.csv', 'labels.csv', 'scale.yaml', 'wall.ldtk'])(
  'a level imported from %s keeps its cells and its mapping',
  (name) => {
    const level = readLevel(files[name.replace(/\.\w+$/, '.navlevel')])
    const refreshed = refreshImports(level, folderOf(files))
    expect(refreshed.problems).toEqual([])
    expect(refreshed.level).toBe(level)
    expect(imported(name, files).cells()).not.toEqual(drawCells(level))
  },
)

test('and still follows its source', () => {
  const level = readLevel(files['tiles.navlevel'])
  expect(drawCells(refreshImports(level, folderOf({ 'tiles.csv': '1,0,-1\n-1,-1,1\n' })).level)).toEqual(['#..', '..#'])
})
