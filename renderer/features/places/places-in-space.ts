import { nameOf } from '../../../shared/level/defaults'
import { INK } from '../../canvas/pen'
import type { SpaceOverlay } from '../../canvas/space-marks'
import { isItemHidden } from '../../editor/hiding'
import { placeMarker } from './place-tool'

export const placesInSpace: SpaceOverlay = {
  marks: ({ level, view }) => ({
    pins: level.places
      .filter(({ id }) => !isItemHidden(view, level, { kind: 'places', id }))
      .map((place) => ({
        at: place.at,
        colour: INK.place,
        isHollow: true,
        label: nameOf(place),
        marker: placeMarker(place),
      })),
  }),
}
