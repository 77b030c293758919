import type { DrawnOverlay } from '../../canvas/overlay'
import { FAINT, fillCased, strokeCased, traceCircle, tracePath } from '../../canvas/pen'
import { arcBetween, piecesOf, type SpaceOverlay } from '../../canvas/space-marks'
import type { Feature } from '../feature'
import { JumpsPanel } from './jumps-panel'
import { offersOf } from './offers'

const OFFER = '#ffb86b'

const offerLines: DrawnOverlay = {
  id: 'jumps',
  layer: 'marks',
  order: 22,
  draw(pen, { editor, floor, toScreen }) {
    const { offers = [], pointed } = offersOf(editor).getState()
    for (const offer of offers) {
      const { from, to } = offer
      pen.globalAlpha = offer === pointed || from.floor === floor.id || to.floor === floor.id ? 1 : FAINT
      tracePath(pen, [from, to].map(toScreen))
      strokeCased(pen, OFFER, offer === pointed ? 4 : 1.5)
      traceCircle(pen, toScreen(to), 3)
      fillCased(pen, OFFER)
    }
    pen.globalAlpha = 1
  },
}

const offersInSpace: SpaceOverlay = {
  marks(scene) {
    const { offers = [], pointed } = offersOf(scene.editor).getState()
    return {
      lines: offers.map((offer) => ({
        source: offer,
        trace: () => piecesOf(arcBetween(scene, offer.from, offer.to)),
        colour: OFFER,
        width: offer === pointed ? 5 : 2,
        showsThrough: true,
      })),
    }
  },
}

export const jumps: Feature = {
  overlays: [offerLines],
  inSpace: offersInSpace,
  panels: [{ id: 'jumps', title: 'Jumps', dock: 'bottom', Content: JumpsPanel }],
}
