import { describe, expect, it } from 'vitest'
import { removeArea } from '../../shared/level/edits/areas'
import { chooseFloor } from '../document/follow'
import { choosePaint } from '../document/paint'
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  pasteCopy,
  reorderSelection,
} from '../document/selection-edits'
import { currentLevel, edit, select, undo } from '../document/store'
import { setView } from '../document/view'
import { click, drag, notice, openYard, paintAt, selection, shapesOn, startEachInYard } from '../testing/hand'
import { chooseTool } from './active-tool'

startEachInYard()

const rect = (paint: string, x: number, y: number, width: number, height: number) => ({
  type: 'rect',
  paint,
  x,
  y,
  width,
  height,
})
const yardWith = (barriers: object[], regions: object[] = [], fields = {}) => {
  const layers = [
    { id: 'regions', shapes: regions },
    { id: 'barriers', shapes: barriers },
  ]
  openYard({
    floors: [
      { id: 'low', layers },
      { id: 'high', elevation: 4 },
    ],
    ...fields,
  })
}
const row = (y: number) => Array.from({ length: 12 }, (_, x) => paintAt(x, y)![0]).join('')
const WALLS = [rect('barrier', 2, 0, 1, 9), rect('barrier', 8, 0, 1, 9)]

describe.each([
  [
    'made with the eraser',
    () => {
      yardWith(WALLS)
      chooseTool('eraser')
      drag([
        [1, 5],
        [4, 5],
      ])
    },
  ],
  ['that a file holds for the whole layer', () => yardWith([...WALLS, rect('erase', 0, 4, 5, 2)])],
])('a doorway %s', (_, make) => {
  const selectFirst = () => {
    make()
    chooseTool('select')
    click([2.5, 1])
  }

  it('goes with its wall, and cuts no other', () => {
    selectFirst()
    drag([
      [2.5, 2],
      [8.5, 2],
    ])
    expect([row(1), row(4)]).toEqual(['ggggggggbggg', 'ggggggggbggg'])
    drag([
      [8.5, 2],
      [5.5, 2],
    ])
    expect([row(1), row(4)]).toEqual(['gggggbggbggg', 'ggggggggbggg'])
  })

  it('leaves no hole in a wall that is moved there', () => {
    selectFirst()
    select([])
    drag([
      [8.5, 2],
      [3.5, 2],
    ])
    expect([row(1), row(4)]).toEqual(['ggbbgggggggg', 'gggbgggggggg'])
  })

  it('stays open when all is repainted, copied or reordered', () => {
    selectFirst()
    reorderSelection('To front', Infinity)
    duplicateSelection()
    expect([row(3), row(4), row(6)]).toEqual(['ggbgbgggbggg', 'ggggbgggbggg', 'ggbgggggbggg'])
    drag([
      [-1, -1],
      [15, 15],
    ])
    expect(selection()).toHaveLength(3)
    choosePaint('water')
    expect([row(3), row(4), row(6)]).toEqual(['ggwgwgggwggg', 'ggggwgggwggg', 'ggwgggggwggg'])
    expect(shapesOn('barriers')).toEqual([])
  })

  it('cannot be clicked, and is deleted with its wall', () => {
    selectFirst()
    click([2.5, 5])
    expect(selection()).toEqual([])
    click([2.5, 1])
    deleteSelection()
    expect(shapesOn('barriers')).toEqual([WALLS[1]])
  })
})

it('Repaint puts a shape where its new paint goes', () => {
  yardWith([rect('barrier', 2, 0, 1, 9), rect('barrier', 0, 4, 6, 1)])
  chooseTool('select')
  click([4.5, 4.5])
  choosePaint('water')
  expect(row(4)).toBe('wwbwwwgggggg')
  choosePaint('barrier')
  expect(shapesOn('regions')).toEqual([])
})

it('a wall that is filled with an area takes paint like any other ground', () => {
  yardWith(WALLS)
  chooseTool('fill')
  setView({ paint: 'water' })
  click([2.5, 4])
  chooseTool('rectangle')
  setView({ paint: 'road' })
  drag([
    [0, 4],
    [12, 5],
  ])
  expect([row(3), row(4)]).toEqual(['ggwgggggbggg', 'rrrrrrrrbrrr'])
})

it('an area that is deleted as erased shows the paint under it', () => {
  const tiles = { type: 'tiles', x: 4, y: 0, tileSize: 1, legend: { '~': 'water', '%': 'mud' }, rows: ['~%'] }
  yardWith(
    [],
    [
      rect('road', 0, 0, 8, 1),
      rect('water', 1, 0, 2, 1),
      { ...rect('erase', 0, 0, 2, 1), erasesPrevious: true },
      tiles,
    ],
  )
  edit('Delete area', (draft) => removeArea(draft, 'water', 'erase'))
  expect(row(0)).toBe('rrrrrmrrgggg')
})

it.each([
  ['on another floor', () => chooseFloor('high')],
  ['in a hidden layer', () => setView({ hidden: [{ floor: 'low', layer: 'barriers' }] })],
])('undo selects no shape %s', (_, lookAway) => {
  yardWith(WALLS)
  chooseTool('select')
  click([2.5, 1])
  deleteSelection()
  lookAway()
  undo()
  expect(shapesOn('barriers')).toHaveLength(2)
  expect(selection()).toEqual([])
})

describe('a paste', () => {
  const stairs = { id: 'stairs', from: { x: 1, y: 1 }, to: { x: 2, y: 2, floor: 'high' } }
  const copyStairs = (floors: string[]) => {
    openYard({ floors: floors.map((id, elevation) => ({ id, elevation })), links: [stairs] })
    select([{ kind: 'links', id: 'stairs' }])
    copySelection()
  }

  it.each([
    [['low', 'high', 'top'], 'top'],
    [['low', 'high'], undefined],
  ])('of stairs joins two floors of %j', (floors, other) => {
    copyStairs(floors)
    chooseFloor('high')
    pasteCopy(true)
    const { from, to } = currentLevel().links[1]
    expect([from.floor, to.floor]).toEqual(['high', other])
  })

  it('of stairs into a level with one floor is refused', () => {
    copyStairs(['low', 'high'])
    openYard()
    pasteCopy(true)
    expect(currentLevel().links).toEqual([])
    expect(notice()?.text).toContain('this level has only one')
  })

  it('keeps a name that is free', () => {
    yardWith([], [], { doors: [{ id: 'gate', shape: { type: 'rect', x: 1, y: 1, width: 1, height: 1 } }] })
    select([{ kind: 'doors', id: 'gate' }])
    copySelection()
    deleteSelection('Cut')
    pasteCopy(true)
    pasteCopy(true)
    expect(currentLevel().doors.map(({ id }) => id)).toEqual(['gate', expect.stringMatching(/^door-/)])
  })
})
