import { describe, expect, it } from 'vitest'
import { deleteSelection, nudgeSelection } from '../../editor/edits/selection-edits'
import { undo } from '../../editor/history'
import { click, drag, editor, openYard, selection, startEachInYard, steps } from '../../testing/hand'
import { chooseTool } from '../../tools/active-tool'
import { selectTool } from '../../tools/select'
import { duplicateSelection } from '../editing/copying'
import { actorTool, pickupTool, playerTool } from './actor-tools'

startEachInYard()

const actors = () => editor.level.actors
const at = (x: number, y: number) => ({ x, y })
const owner = { id: 'owner', team: 'red', player: true, at: at(3, 3), goal: { type: 'seek', to: at(9, 3) } }
const dog = { id: 'dog', at: at(3, 9), goal: { type: 'follow', target: 'owner' } }

describe('the actor tool', () => {
  it('gives a goal with a drag, makes it a patrol with a Shift-click, and moves its points', () => {
    chooseTool(editor, actorTool)
    drag([
      [2, 2],
      [8, 2],
    ])
    expect(actors()).toMatchObject([{ at: at(2, 2), goal: { type: 'seek', to: at(8, 2) } }])
    click([8, 8], { shift: true })
    drag([
      [8, 2],
      [12, 4],
    ])
    expect(actors()[0].goal).toEqual({ type: 'patrol', points: [at(12, 4), at(8, 8)] })
    expect(steps()).toEqual(['Add actor', 'Add goal point', 'Move goal'])
  })

  it('places one of the selected actor’s team, but no second player', () => {
    openYard({ actors: [owner] })
    chooseTool(editor, actorTool)
    click([3, 3])
    click([15, 15])
    expect(actors()[1]).toEqual({
      id: expect.any(String),
      name: 'Actor 2',
      agent: 'default',
      team: 'red',
      at: at(15, 15),
    })
  })
})

it('places a pickup, and the player where there is none', () => {
  chooseTool(editor, pickupTool)
  click([4, 4])
  chooseTool(editor, playerTool)
  click([6, 6])
  expect(editor.level).toMatchObject({
    pickups: [{ at: at(4, 4), health: 50 }],
    actors: [{ player: true, at: at(6, 6) }],
  })
})

describe('selected actors', () => {
  it('are nudged without their goals, and duplicated with them', () => {
    openYard({ actors: [owner, dog] })
    chooseTool(editor, selectTool)
    drag([
      [1, 1],
      [5, 5],
    ])
    expect(selection()).toEqual([{ kind: 'actors', id: 'owner' }])
    nudgeSelection(editor, at(1, 0))
    duplicateSelection(editor)
    expect(actors()[0]).toMatchObject({ at: at(4, 3), goal: { to: at(9, 3) } })
    expect(actors()[2]).toEqual({
      id: expect.any(String),
      name: 'Actor 3',
      team: 'red',
      at: at(6, 5),
      goal: { type: 'seek', to: at(11, 5) },
    })
  })

  it('release their followers when deleted, until that is undone', () => {
    openYard({ actors: [owner, dog] })
    chooseTool(editor, selectTool)
    click([3, 3])
    deleteSelection(editor)
    expect(actors()).toEqual([{ id: 'dog', at: at(3, 9) }])
    undo(editor)
    expect(actors()).toEqual([owner, dog])
  })
})
