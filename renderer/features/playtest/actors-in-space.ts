import { toWorldPoint } from '../../../shared/level/grid'
import type { Playtest } from '../../../shared/playtest/types'
import type { SpaceBody, SpaceOverlay } from '../../canvas/space-marks'
import type { Editor } from '../../editor/editor'
import { isItemHidden } from '../../editor/hiding'
import { agentOr } from '../../editor/view'
import { actorMarkers } from './cast-markers'
import { actorColours } from './colours'
import { playFrameOf, playOf } from './play'
import { placeNow } from './play-overlay'

function liveBodies(editor: Editor, { world, actors }: Playtest): SpaceBody[] {
  const colourOf = actorColours(world.level.actors)
  return actors.flatMap((actor, index) => {
    const at = { ...toWorldPoint(world.grid, placeNow(editor, actor, index)), floor: world.surfaces[actor.floor].id }
    return actor.state === 'dead' ? [] : { at, agent: actor.agent, colour: colourOf(actor.placed) }
  })
}

/** Where they walk in a playtest, and otherwise where they start. */
export const actorsInSpace: SpaceOverlay = {
  watch: (editor, redraw) => playFrameOf(editor).subscribe(redraw),
  marks({ editor, level, view }) {
    const { playtest } = playOf(editor).getState()
    if (playtest) return { bodies: liveBodies(editor, playtest) }
    const colourOf = actorColours(level.actors)
    const actors = level.actors.filter(({ id }) => !isItemHidden(view, level, { kind: 'actors', id }))
    return {
      bodies: actors.map((actor) => ({ at: actor.at, agent: agentOr(level, actor.agent), colour: colourOf(actor) })),
      pins: actors.flatMap((actor) =>
        actorMarkers(actor, 0).map((marker, index) => ({
          at: marker.at,
          colour: colourOf(actor),
          isHollow: index === 0,
          marker,
        })),
      ),
    }
  },
}
