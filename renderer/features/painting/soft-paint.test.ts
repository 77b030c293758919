/** Penalties, currents, curves, bridges and places, as a hand makes them. */
import { describe, expect, it } from 'vitest'
import { buildWorld } from '../../../shared/world/level-world'
import { findPath } from '../../../shared/world/find-path'
import { readLevel } from '../../../shared/level/read'
import { writeLevel } from '../../../shared/level/write'
import { deleteSelection, nudgeSelection } from '../../editor/edits/selection-edits'
import { undo } from '../../editor/history'
import { setView } from '../../editor/view'
import {
  click,
  drag,
  editor,
  openYard,
  paintAt,
  selection,
  shapesOn,
  startEachInYard,
  steps,
  TOOLS,
} from '../../testing/hand'
import { chooseTool } from '../../tools/active-tool'
import { duplicateSelection } from '../editing/copying'

startEachInYard()

const take = (tool: string) => chooseTool(editor, TOOLS[tool])
const line = (...numbers: number[]) => [numbers.slice(0, 2), numbers.slice(2)] as [number, number][]
/** In the level as it would be after saving and opening. */
const route = (from: number[], to: number[], agent?: string) =>
  findPath(buildWorld(readLevel(writeLevel(editor.level))), {
    from: { x: from[0], y: from[1] },
    to: { x: to[0], y: to[1] },
    agent,
  })
const across = () => route([2.5, 10.5], [17.5, 10.5])

describe('a penalty', () => {
  const paintWall = () => {
    setView(editor, { penalty: 'danger', amount: 2, falloff: 0 })
    take('rectangle')
    drag(line(8, -1, 12, 99))
  }

  it('adds cost over the ground, leaves the paint and the seconds, and is undone in one step', () => {
    const before = across()
    paintWall()
    expect([across().cost, across().seconds, paintAt(10, 10)]).toEqual([
      before.cost + 8,
      expect.closeTo(before.seconds),
      'ground',
    ])
    undo(editor)
    expect([across().cost, editor.level.floors[0].penalties]).toEqual([before.cost, undefined])
  })

  it('is erased without the walls under it', () => {
    take('rectangle')
    drag(line(9, 2, 11, 4))
    paintWall()
    take('eraser')
    drag(line(5, 3, 15, 3))
    drag(line(5, 10.5, 15, 10.5))
    expect([across().cost, paintAt(10, 3)]).toEqual([expect.closeTo(15), 'barrier'])
  })

  it('adds up when it is duplicated, and goes when it is deleted', () => {
    paintWall()
    take('select')
    click([10, 10])
    duplicateSelection(editor)
    expect(across().cost).toBeCloseTo(31)
    deleteSelection(editor)
    expect(across().cost).toBeCloseTo(23)
  })
})

describe('the current tool', () => {
  it('makes a painted river flow with a click', () => {
    setView(editor, { paint: 'water', brushSize: 3 })
    take('brush')
    drag(line(1, 10.5, 19, 10.5))
    take('current')
    click([10, 10.5])
    expect(across().seconds).toBeCloseTo((15 * 1.7 * 0.5) / 3)
  })

  it('lays one-way ground straight, however the hand trembles', () => {
    setView(editor, { isOneWay: true, brushSize: 80 })
    take('current')
    drag(line(8, 10, 12, 10.3))
    expect(editor.level.floors[0].currents).toMatchObject([{ name: 'Current 1', direction: [1, 0], oneWay: true }])
    expect([across().status, route([17.5, 10.5], [2.5, 10.5]).status]).toEqual(['found', 'unreachable'])
  })
})

it('a curve bends through its points', () => {
  setView(editor, { paint: 'road', brushSize: 1 })
  take('curve')
  for (const point of [
    [2, 15],
    [10, 3],
    [18, 15],
    [18, 15],
  ])
    click(point as [number, number])
  expect(shapesOn('regions')).toMatchObject([
    {
      type: 'stroke',
      curved: true,
      points: [
        [2, 15],
        [10, 3],
        [18, 15],
      ],
    },
  ])
  // Two straight strokes would miss this cell.
  expect([paintAt(7, 4), steps()]).toEqual(['road', ['Curve']])
})

it('a bridge is walked over and sailed under, and is undone in one step', () => {
  const river = { type: 'rect', paint: 'water', x: 8, y: 0, width: 4, height: 99 }
  const level = openYard({
    agents: [
      { id: 'walker', forbidden: ['water'] },
      { id: 'boat', floats: true, forbidden: ['ground', 'road'] },
    ],
    floors: [{ id: 'terrain', layers: [{ id: 'regions', shapes: [river] }] }],
  })
  expect(across().status).toBe('unreachable')
  take('bridge')
  drag(line(6.5, 10.5, 13.5, 10.5))
  expect([across().length, route([10, 2], [10, 18], 'boat').length]).toEqual([expect.closeTo(15.5), expect.closeTo(16)])
  undo(editor)
  expect(editor.level).toEqual(level)
})

it('a route that is dropped on a place follows it, and stays when it is deleted', () => {
  take('place')
  click([4, 4])
  const [place] = selection()
  take('route')
  drag(line(15, 15, 4.1, 4))
  take('select')
  click([4, 4])
  expect(selection()).toEqual([place])
  nudgeSelection(editor, { x: 2, y: 0 })
  expect(editor.level.routes[0].to).toEqual({ x: 6, y: 4, place: editor.level.places[0].id })
  deleteSelection(editor)
  expect([editor.level.places, editor.level.routes[0].to]).toEqual([[], { x: 6, y: 4 }])
})
