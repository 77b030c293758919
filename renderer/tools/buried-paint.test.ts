import { beforeEach, expect, test } from 'vitest'
import { dismissNotice } from '../document/notice'
import { undo } from '../document/store'
import { setView } from '../document/view'
import { click, drag, notice, paintAt, shapesOn, startEachInYard, steps } from '../testing/hand'
import { chooseTool } from './active-tool'

startEachInYard()

beforeEach(() => {
  dismissNotice()
  chooseTool('rectangle')
  drag([
    [2, 2],
    [12, 12],
  ])
  setView({ paint: 'water' })
})

test('paint that a barrier hides is offered the top', () => {
  drag([
    [4, 4],
    [8, 8],
  ])
  expect(paintAt(5, 5)).toBe('barrier')
  notice()!.action!.run()
  expect(paintAt(5, 5)).toBe('water')
  expect(shapesOn('regions')).toEqual([])
  expect(steps().at(-1)).toBe('Paint over barrier')
})

test('paint that shows in part is left in peace', () => {
  drag([
    [4, 4],
    [16, 8],
  ])
  expect(notice()).toBeUndefined()
})

test('the offer does nothing once the paint is undone', () => {
  chooseTool('brush')
  click([6, 6])
  undo()
  notice()!.action!.run()
  expect(steps()).toEqual(['Rectangle'])
})
