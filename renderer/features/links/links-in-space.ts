import { INK } from '../../canvas/pen'
import { arcBetween, piecesOf, type SpaceOverlay } from '../../canvas/space-marks'
import { ENDS } from '../../editor/edits/items'
import { isItemHidden } from '../../editor/hiding'
import { endMarker } from '../../tools/ends'

export const linksInSpace: SpaceOverlay = {
  marks(scene) {
    const { level, view } = scene
    const links = level.links.filter(({ id }) => !isItemHidden(view, level, { kind: 'links', id }))
    return {
      lines: links.map((link) => ({
        source: link,
        trace: () => piecesOf(arcBetween(scene, link.from, link.to)),
        colour: INK.link,
        width: 2,
        showsThrough: true,
      })),
      pins: links.flatMap((link) =>
        ENDS.map((end) => ({
          at: link[end],
          colour: INK.link,
          isHollow: link.oneWay && end === 'from',
          marker: endMarker('links', link, end),
        })),
      ),
    }
  },
}
