import { describe, expect, test } from 'vitest'
import { readLevel } from '../../level/read'
import { writeLevel } from '../../level/write'
import { drawCells, folderOf, imported, lengthOf, mapped } from '../testing/imported'
import { fileIn, ldtkLevel, ldtkProject, SAMPLE_FILES, tileLayer, tmx } from '../testing/sample-files'
import { refreshImports } from './refresh'
import { importEachLevel } from './split-world'

const room = (...rows) => tmx(rows[0].length, rows.length, tileLayer('Walls', rows))
const listed = (...maps) => JSON.stringify({ maps: maps.map(([fileName, x, y]) => ({ fileName, x, y })) })

describe('a Tiled world', () => {
  const files = {
    'w.world': listed(['west.tmx', -16, 0], ['east.tmx', 0, 8]),
    'west.tmx': room('1.', '..'),
    'east.tmx': room('..', '.1'),
  }
  const { level } = imported('w.world', files)

  test('has each map at its place, and barrier where there is none', () => {
    expect([level.origin, drawCells(level)]).toEqual([{ x: -16, y: 0 }, ['#.##', '....', '##.#']])
    expect(lengthOf(level, [-12, 12], [12, 12])).toBeCloseTo(24)
  })

  test('follows each map, and the world itself', () => {
    const saved = readLevel(writeLevel(level))
    expect(refreshImports(saved, folderOf(files)).level).toBe(saved)
    const cellsWith = (changed) => drawCells(refreshImports(saved, folderOf({ ...files, ...changed })).level)
    expect(cellsWith({ 'east.tmx': room('1.', '..') })).toEqual(['#.##', '..#.', '##..'])
    expect(cellsWith({ 'w.world': listed(['west.tmx', -16, 0], ['east.tmx', 0, 0]) })).toEqual(['#...', '...#'])
  })

  test('keeps each map’s shapes within it', () => {
    const wide = (name, y) => `<objectgroup name="${name}"><object x="8" y="${y}" width="24" height="8"/></objectgroup>`
    const west = tmx(2, 2, wide('Water', 0) + wide('Walls', 8))
    expect(imported('w.world', { ...files, 'west.tmx': west }).cells()).toEqual(['.~##', '.#..', '##.#'])
  })

  test('has the objects of a map at each of its places', () => {
    const inn = tmx(1, 1, '<objectgroup><object id="1" name="spawn" x="4" y="4"/></objectgroup>')
    const twice = { 'w.world': listed(['inn.tmx', 0, 0], ['inn.tmx', 8, 0]), 'inn.tmx': inn }
    expect(imported('w.world', twice).level.places.map(({ id }) => id)).toEqual(['inn/spawn', 'inn-2/spawn'])
  })

  test('finds maps by a pattern', () => {
    const patterns = [{ regexp: 'r-(\\d+)-(\\d+)', multiplierX: 8, multiplierY: 8, offsetX: -8 }]
    const more = {
      'p.world': JSON.stringify({ patterns }),
      'r-0-0.tmx': room('.'),
      'r-1-1.tmx': room('.'),
      'r-1-1.png': '',
    }
    const made = imported('p.world', more)
    expect([made.level.origin.x, made.cells()]).toEqual([-8, ['.#', '#.']])
  })

  test.each([
    [listed(['gone.tmx', 0, 0]), 'gone.tmx: no such file'],
    [listed(['tiles.tsx', 0, 0]), 'tiles.tsx: not a Tiled map'],
    [listed(['west.tmx', 0, 0], ['east.tmx', 9e6, 9e6]), 'past the limit'],
    ['{}', 'the world has no map'],
    ['{"patterns":[{"regexp":"(a+)+b"}]}', 'patterns[0]: regexp'],
  ])('is refused with the cause (%#)', (text, message) =>
    expect(() => imported('w.world', { ...files, 'w.world': text })).toThrow(message),
  )

  test('splits into levels with the same areas and agents', () => {
    const costly = { ...SAMPLE_FILES, ...files, 'east.tmx': tmx(1, 1, tileLayer('Ground', ['5'])) }
    const levels = importEachLevel(fileIn(costly, 'w.world'), {})
    expect(levels.map(({ level: { name, areas } }) => [name, areas.at(-1).id])).toEqual([
      ['west', 'cost-2.5'],
      ['east', 'cost-2.5'],
    ])
    const named = importEachLevel(fileIn(costly, 'w.world'), mapped({ Ground: 'mud' }))
    expect(named.map((each) => drawCells(each.level).join(' '))).toEqual(['.. ..', '%'])
    expect(() => importEachLevel(fileIn(costly, 'w.world'), mapped({ Roof: 'mud' }))).toThrow('"Roof"')
  })
})

describe('all levels of an LDtk project', () => {
  const at = (name, worldX, worldY, worldDepth = 0) => ({
    ...ldtkLevel(name, [0, 0, 0, 1, 0, 0]),
    ...{ worldX, worldY, worldDepth },
  })
  const project = (levels, worldLayout = 'Free') => ({ 'p.ldtk': ldtkProject({ levels, worldLayout }) })
  const world = (...args) => imported('p.ldtk', project(...args), { level: 'all' })

  test('lie at their places, or end to end in a linear world', () => {
    expect(world([at('A', 0, 0), at('B', 24, 8)]).cells()).toEqual(['...###', '#.....', '####..'])
    expect(world([at('A', -1, -1), at('B', -1, -1)], 'LinearHorizontal').cells()).toEqual(['......', '#..#..'])
  })

  test('have a floor for each depth, also for one that comes later', () => {
    const levels = [at('A', 0, 0), at('Cellar', 0, 0, -1)]
    const { level } = world(levels)
    const floorsOf = ({ floors }) => floors.map(({ id, elevation }) => [id, Math.sign(elevation)])
    expect(floorsOf(level)).toEqual([
      ['terrain', 0],
      ['below-1', -1],
    ])
    expect(lengthOf(level, [4, 4, 'below-1'], [20, 4, 'below-1'])).toBeCloseTo(16)
    const grown = refreshImports(level, folderOf(project([...levels, at('Attic', 24, 0, 1)]))).level
    expect(floorsOf(grown).at(-1)).toEqual(['above-1', 1])
    expect(lengthOf(grown, [28, 4, 'above-1'], [44, 4, 'above-1'])).toBeCloseTo(16)
    expect(lengthOf(grown, [28, 4], [44, 4])).toBeNull()
  })
})

test('water that reaches past an isometric map opens nothing outside it', () => {
  const water = '<objectgroup name="Water"><object x="-20" y="-20" width="99" height="99"/></objectgroup>'
  const { cells } = imported('a.tmx', { 'a.tmx': tmx(2, 2, water).replace('orthogonal', 'isometric') })
  expect([cells()[0][0], cells()[16][16]]).toEqual(['#', '~'])
})
