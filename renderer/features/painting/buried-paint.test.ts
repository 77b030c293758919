import { beforeEach, expect, test } from 'vitest'
import { undo } from '../../editor/history'
import { dismissNotice } from '../../editor/notice'
import { setView } from '../../editor/view'
import { click, drag, editor, notice, paintAt, shapesOn, startEachInYard, steps } from '../../testing/hand'
import { chooseTool } from '../../tools/active-tool'
import { rectangleTool } from './box-tools'
import { brushTool } from './brush'

startEachInYard()

beforeEach(() => {
  dismissNotice(editor)
  chooseTool(editor, rectangleTool)
  drag([
    [2, 2],
    [12, 12],
  ])
  setView(editor, { paint: 'water' })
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
  chooseTool(editor, brushTool)
  click([6, 6])
  undo(editor)
  notice()!.action!.run()
  expect(steps()).toEqual(['Rectangle'])
})
