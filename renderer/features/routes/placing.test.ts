import { describe, expect, it } from 'vitest'
import { chooseFloor } from '../../editor/choices'
import { chosenRoute, setView } from '../../editor/view'
import { click, drag, editor, openYard, startEachInYard, steps, TOOLS } from '../../testing/hand'
import { chooseTool, isToolBusy } from '../../tools/active-tool'
import { doorTool } from '../doors/door-tool'
import { routeTool } from './route-tool'

startEachInYard()

describe.each([
  ['route', 'routes'],
  ['link', 'links'],
] as const)('the %s tool', (tool, kind) => {
  it('places both ends in one drag, and then drags either', () => {
    chooseTool(editor, TOOLS[tool])
    drag([
      [2, 2],
      [15, 9],
    ])
    drag([
      [2.3, 2],
      [4, 5],
    ])
    drag([
      [15, 9],
      [16, 16],
    ])
    expect(editor.level[kind]).toMatchObject([{ from: { x: 4, y: 5 }, to: { x: 16, y: 16 } }])
    expect(steps()).toEqual([`Add ${tool}`, `Move ${tool} end`, `Move ${tool} end`])
  })

  it('joins two floors with a click on each, even at the same spot', () => {
    openYard({ floors: [{ id: 'terrain' }, { id: 'loft', elevation: 4 }] })
    chooseTool(editor, TOOLS[tool])
    click([5, 5])
    chooseFloor(editor, 'loft')
    expect(isToolBusy(editor)).toBe(true)
    click([5, 5])
    const [{ from, to }] = editor.level[kind]
    expect([from, to, steps()]).toEqual([{ x: 5, y: 5 }, { x: 5, y: 5, floor: 'loft' }, [`Add ${tool}`]])
  })

  it('snaps to the centres of cells', () => {
    chooseTool(editor, TOOLS[tool])
    drag(
      [
        [2.1, 2.9],
        [15.2, 9.9],
      ],
      { ctrl: true },
    )
    expect(editor.level[kind]).toMatchObject([{ from: { x: 2.5, y: 2.5 }, to: { x: 15.5, y: 9.5 } }])
  })
})

it('a new route is for the chosen agent, and becomes the chosen route', () => {
  openYard({ agents: [{ id: 'scout' }, { id: 'cart' }] })
  chooseTool(editor, routeTool)
  drag([
    [2, 2],
    [15, 9],
  ])
  setView(editor, { agent: 'cart' })
  drag([
    [2, 12],
    [15, 19],
  ])
  expect(chosenRoute(editor)).toMatchObject({ agent: 'cart', from: { y: 12 } })
})

it('the door tool drags out a closed door, which a click opens and closes', () => {
  chooseTool(editor, doorTool)
  drag([
    [4, 4],
    [8, 5],
  ])
  expect(editor.level.doors).toMatchObject([{ open: false, shape: { type: 'rect', x: 4, y: 4, width: 4, height: 1 } }])
  click([6, 4.5])
  expect(editor.level.doors[0].open).toBe(true)
  click([12, 12])
  click([6, 4.5])
  expect(steps()).toEqual(['Add door', 'Open door', 'Close door'])
})
