import { describe, expect, test } from 'vitest'
import { decodeHeights } from '../image/heights'
import { imported, mapped } from '../testing/imported'
import { fileIn, ldtkLevel, ldtkProject, SAMPLE_FILES } from '../testing/sample-files'

describe('LDtk', () => {
  test('takes stone in a collision layer for solid, but not ladders, water or the tops of walls', () => {
    const { cells, level } = imported('cave.ldtk')
    expect(cells()).toEqual(['#.~', '...'])
    expect(level).toMatchObject({ name: 'Cave', width: 24, cellSize: 8, agents: [{ radius: 3.2 }] })
  })

  test('maps values by number or name, whole layers, tiles and entities', () => {
    const paints = {
      'Collisions:2': 'road',
      'Collisions:water': 'mud',
      Collisions: 'water',
      Wall_tops: 'barrier',
      Crate: 'barrier',
    }
    expect(imported('cave.ldtk', {}, mapped(paints)).cells()).toEqual(['~=%', '.##'])
  })

  test('finds a level in a world and in its own file', () => {
    const worlds = [
      { identifier: 'Day', levels: [ldtkLevel('Cave', [0, 0, 0, 0, 0, 0])] },
      { identifier: 'Night', levels: [{ identifier: 'Cave', externalRelPath: 'cave.ldtkl', layerInstances: null }] },
    ]
    const files = {
      'a.ldtk': ldtkProject({ levels: [], worlds }),
      'cave.ldtkl': JSON.stringify(ldtkLevel('Cave', [0, 0, 0, 1, 1, 0])),
    }
    expect(imported('a.ldtk', files, { level: 'Night/Cave' }).cells()).toEqual(['...', '##.'])
    expect(() => imported('a.ldtk', files, { level: 'Attic' })).toThrow('"Attic" (there are "Day/Cave", "Night/Cave")')
  })
})

describe('images', () => {
  test('dark pixels are barrier and transparent ones open, unless colours are mapped', () => {
    expect(imported('mask.png').cells()).toEqual(['#..', '.##'])
    expect(imported('mask.png', {}, { threshold: 5 }).cells()).toEqual(['#..', '..#'])
    expect(imported('mask.png', {}, mapped({ '#0000FF': 'water' })).cells()).toEqual(['...', '.~.'])
    expect(imported('mask.jpg').cells()[0]).toBe('########........')
  })

  test('a size, an origin and a flip place the source', () => {
    const { level, cells } = imported(
      'mask.png',
      {},
      { size: { width: 6, height: 4 }, origin: { x: -3, y: 5 }, flipY: true },
    )
    expect(level).toMatchObject({ origin: { x: -3, y: 5 }, width: 6, height: 4, cellSize: 2 })
    expect(cells()).toEqual(['.##', '#..'])
  })

  test('RAW is read big-endian where that is smoother, unless the order is given', () => {
    const file = fileIn(SAMPLE_FILES, 'hill.r16')
    expect([...decodeHeights(file).samples]).toEqual([200, 266, 346, 250, 316, 386, 286, 366, 446])
    expect(decodeHeights(file, { byteOrder: 'little' }).samples[0]).toBe(200 * 256)
    expect(imported('hill.r16').level).toMatchObject({ width: 2, height: 2, cellSize: 1 })
  })
})

describe('ROS', () => {
  test('keeps metres with y negated, and forbids the unknown', () => {
    const { level, cells } = imported('room.yaml')
    expect(cells()).toEqual(['#.u', '..#'])
    expect(level).toMatchObject({
      origin: { x: 1, y: -3 },
      width: 1.5,
      height: 1,
      agents: [{ forbidden: ['unknown'] }],
    })
  })

  test('follows negate', () => {
    const text = String(SAMPLE_FILES['room.yaml']).replace('negate: 0', 'negate: true')
    expect(imported('room.yaml', { 'room.yaml': text }).cells()).toEqual(['.##', '##.'])
  })
})

describe('grids', () => {
  test.each([
    ['a.csv', '1;0;0\n0;1,0;0,00\n'],
    ['a.csv', 'sep=|\n1|0|0\n0|1|0'],
    ['a.csv', '"1", 0, 0,\n\n0, 1.0, 0\n,,\n'],
    ['a.csv', 'My map\nA,B,C\n1,0,0\n0,1,0\n'],
    ['a.csv', ',1,0,0,,\n,0,1,0,,\n'],
    ['a.csv', 'wall,,\n,wall,grass\n'],
    ['a.csv', '１,0,0\n0,１,0\n'],
    ['a.tsv', '1\t0\t0\n0\t1\t0\n'],
    ['a.txt', ' 1  0  0\n 0  1 10\n'],
    ['a.txt', '# . .\n. # .\n'],
    ['a.txt', '100\n010  \n'],
    ['a.txt', '#\n #.\n'],
    ['a.txt', '#.,\n,#.\n'],
  ])('reads %s: %j', (name, text) => {
    expect(imported(name, { [name]: text }).cells()).toEqual(['#..', '.#.'])
  })

  test('maps numbers and characters', () => {
    expect(imported('grid.txt').cells()).toEqual(['#..~', '.#.~', '==.#'])
    expect(imported('grid.csv', {}, mapped({ '2.0': 'mud', 0: 'barrier' })).cells()).toEqual(['.##%', '#.#%', '###.'])
  })

  test('keeps the blank rows and columns of a grid that holds only its walls', () => {
    expect(imported('a.csv', { 'a.csv': ',,\n,#,\n,,\n' }).cells()).toEqual(['...', '.#.', '...'])
  })

  test('warns of text among numbers', () => {
    const { source } = imported('a.csv', { 'a.csv': '1,0,0,0\n0,n/a,0,0\n0,0,0,1\n' })
    expect(source.warnings).toEqual(['line 2, column 2: text in a grid of numbers'])
  })

  test('refuses a row that is cut short', () => {
    expect(() => imported('a.csv', { 'a.csv': '1,0,1\n0,0,1\n1,0' })).toThrow(
      'line 3: the row has 2 cells, but line 1 has 3',
    )
  })
})

describe('footprints', () => {
  const FRAME = { size: { width: 6, height: 4 } }
  const table = (text: string) => imported('a.csv', { 'a.csv': text }, FRAME)

  test('gives a shape for each row, which a size only frames', () => {
    const { level, cells } = imported('props.csv', {}, FRAME)
    expect(cells()).toEqual(['..#.~~', '..#.~~', '..#.~~', '#.....'])
    expect(level.floors[0].layers.flatMap((layer) => layer.shapes)).toHaveLength(3)
  })

  test.each([
    'Scene export\n\nX (m);Y (m);Width;Height;Paint\n1,5;1;1,5;1;Water\n;;;;\n',
    'paint,height,width,y,x,note\nwater,1,"1,5",1,"1,5","two\nlines"\n',
    'name,x,y,width,height,paint\npond,1.5,1,1.5,1,water\nTotal,1.5,1,1.5,1,\n',
    'center_x\tcenter_y\twidth\theight\tpaint\n2.25\t1.5\t1.5\t1\twater\n',
  ])('reads %j', (text) => {
    expect(table(text).cells()[1]).toBe('.~~...')
  })

  test.each([
    ['x,y,width\n1,1,1', 'line 1: the header has no column "height"'],
    ['x,y,width,height\n\n1,1,wide,1', 'line 3: width: must be a number'],
    ['x,y,width,height\n1,5,1,1,1', 'line 2: more fields than the header’s 4'],
    ['x,y,width,height\n"1,234",1,1,1', 'line 2: x: 1,234 could be a fraction or thousands'],
    ['x,y,width,height,note\n1,1,1,1,"a\n2,2,1,1,b', 'line 2: a quotation mark is never closed'],
  ])('refuses %j', (text, message) => {
    expect(() => table(text)).toThrow(message)
  })
})

test('an import names the mode any-angle, but a Moving AI map keeps the graph of its benchmark', () => {
  const modeOf = (name: string) => imported(name).level.agents[0].smooth
  const movingAi = Object.keys(SAMPLE_FILES).find((name) => name.endsWith('.map'))!
  expect([modeOf('cave.ldtk'), modeOf(movingAi)]).toEqual(['any-angle', 'taut'])
})
