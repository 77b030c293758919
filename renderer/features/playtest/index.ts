import { BriefcaseMedical, Gamepad2, PersonStanding } from 'lucide-react'
import type { Playtest } from '../../../shared/playtest/types'
import { marksAt } from '../../canvas/labels'
import type { Editor } from '../../editor/editor'
import { activeTool, toolStateOf } from '../../tools/active-tool'
import type { Feature } from '../feature'
import { ActorFields, PickupFields } from './actor-fields'
import { actorTool, pickupTool, playerTool } from './actor-tools'
import { actorsInSpace } from './actors-in-space'
import { castNodes } from './cast-nodes'
import { playCommands } from './commands'
import { playOf, runFrames, stopPlay } from './play'
import { playOverlay } from './play-overlay'
import { PlaytestPanel } from './playtest-panel'
import { trafficOverlay } from './traffic-overlay'

/** Runs a playtest's frames and puts its player in the designer's hand, until the returned function is called. */
function takeCharge(editor: Editor, playtest: Playtest): () => void {
  const tool = activeTool(editor)
  if (playtest.player && !editor.document.getState().gesture) toolStateOf(editor).setState({ tool: playerTool })
  const stopFrames = runFrames(editor, playtest)
  return () => {
    stopFrames()
    if (activeTool(editor) === playerTool) toolStateOf(editor).setState({ tool })
  }
}

export const playtest: Feature = {
  start(editor) {
    let release: (() => void) | undefined
    playOf(editor).subscribe(({ playtest: running }, previous) => {
      if (running === previous.playtest) return
      release?.()
      release = running && takeCharge(editor, running)
    })
    editor.closed.addEventListener('abort', () => stopPlay(editor))
  },
  tools: [
    { id: 'actor', tool: actorTool, key: 'A', icon: PersonStanding, section: 'play' },
    { id: 'pickup', tool: pickupTool, key: 'H', icon: BriefcaseMedical, section: 'play' },
    { id: 'player', tool: playerTool, key: 'M', icon: Gamepad2, section: 'play' },
  ],
  commands: playCommands,
  overlays: [trafficOverlay, castNodes, playOverlay],
  inSpace: actorsInSpace,
  labels: (scene) => ({
    labels: [],
    marks: marksAt(
      scene,
      [...scene.level.actors, ...scene.level.pickups].map(({ at }) => at),
    ),
  }),
  panels: [{ id: 'playtest', title: 'Playtest', dock: 'right', Content: PlaytestPanel }],
  inspectors: { actors: { title: 'Actor', Content: ActorFields }, pickups: { title: 'Pickup', Content: PickupFields } },
}
