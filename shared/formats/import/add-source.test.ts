import { expect, test } from 'vitest'
import { drawCells, folderOf, imported } from '../testing/imported'
import { fileIn, SAMPLE_FILES, tileLayer, tmx } from '../testing/sample-files'
import { addSource, optionsWithin } from './add-source'
import { importLevel } from './import-level'
import { refreshImports } from './refresh'
import { readSource } from './registry'

function added(level, name, files, options = {}) {
  const loaded = readSource(fileIn({ ...SAMPLE_FILES, ...files }, name), options)
  const made = importLevel(loaded, optionsWithin(level, loaded, options)).level
  return refreshImports(addSource(level, level.floors[0], made), folderOf(files)).level
}

test('two sources may each have an object of one name, and each follows its own', () => {
  const spawnAt = (x) => tmx(4, 1, `<objectgroup><object id="1" name="spawn" x="${x}" y="4"/></objectgroup>`)
  const files = { 'a.tmx': spawnAt(4), 'b.tmx': spawnAt(12) }
  const level = added(imported('a.tmx', files).level, 'b.tmx', files)
  const { places } = refreshImports(level, folderOf({ ...files, 'b.tmx': spawnAt(20) })).level
  expect(places.map(({ id, at }) => `${id} ${at.x}`)).toEqual(['spawn 4', 'b/spawn 20'])
})

test('a mask over a world opens nothing between its maps, and dries no water', () => {
  const files = {
    'w.world': JSON.stringify({ maps: [0, 16].map((x) => ({ fileName: 'a.tmx', x, y: 0 })) }),
    'a.tmx': tmx(1, 1, tileLayer('Water', ['1'])),
    'm.pgm': 'P2 3 1 255 255 255 0',
  }
  expect(drawCells(added(imported('w.world', files).level, 'm.pgm', files))).toEqual(['~##'])
})

test('footprints on Unity’s x and z lie on its terrain once y is flipped', () => {
  const files = { 'houses.csv': 'x,y,width,height\n0,0,1,1\n' }
  const { level } = imported('hill.r16', {}, { preset: 'unity', size: { width: 2, height: 2 } })
  const flat = { ...level, floors: [{ ...level.floors[0], heightmap: undefined }] }
  expect(() => added(flat, 'houses.csv', files)).toThrow('flip y')
  expect(drawCells(added(flat, 'houses.csv', files, { flipY: true }))).toEqual(['..', '#.'])
})
