import type { ReactNode } from 'react'
import { Circle } from 'react-konva'
import { nameOf } from '../../../shared/level/defaults'
import { floorIdOf } from '../../../shared/level/edits/floors'
import { marksAt, RANKS, type Label, type LabelSource } from '../../canvas/labels'
import type { NodeView } from '../../canvas/node-view'
import { Pin, PLAIN, Ring } from '../../canvas/nodes'
import type { NodeOverlay } from '../../canvas/overlay'
import { INK } from '../../canvas/pen'
import { isItemHidden } from '../../editor/hiding'
import { useDocument, useLevel } from '../../editor/hooks'
import { placeMarker } from './place-tool'
import { timesOf } from './times'

/** A place lies over the ends of the routes that are tied to it, so the select tool takes it and they follow. */
function Places({ view }: { view: NodeView }): ReactNode {
  const places = useLevel((level) => level.places)
  const selection = useDocument((state) => state.selection)
  return places
    .filter(
      (place) => view.isHere(place.at) && view.isInView(place.at) && view.isShown({ kind: 'places', id: place.id }),
    )
    .map((place) => (
      <Pin key={place.id} view={view} {...placeMarker(place)}>
        <Circle {...PLAIN} radius={6} fill={INK.casing} />
        <Circle {...PLAIN} radius={4.8} fill={INK.place} />
        <Circle {...PLAIN} radius={1.8} fill={INK.plate} />
        {selection.some((item) => item.kind === 'places' && item.id === place.id) && (
          <Ring radius={10} colour={INK.selected} width={1.5} />
        )}
      </Pin>
    ))
}

export const placeNodes: NodeOverlay = { id: 'places', layer: 'marks', order: 47, Nodes: Places }

export const placeLabels: LabelSource = (scene) => {
  const { editor, level, floor, view, toScreen } = scene
  const places = level.places.filter(
    ({ id, at }) => floorIdOf(level, at) === floor.id && !isItemHidden(view, level, { kind: 'places', id }),
  )
  const labels = places.map((place): Label => ({
    anchors: [toScreen(place.at)],
    rank: RANKS.place,
    content: { lines: [nameOf(place)], colour: INK.place },
  }))
  const line = timesOf(editor).getState().line?.map(toScreen) ?? []
  return {
    labels,
    lines: [line],
    marks: marksAt(
      scene,
      places.map(({ at }) => at),
    ),
  }
}
