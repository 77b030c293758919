import type { ReactNode } from 'react'
import { Group, Line, Rect } from 'react-konva'
import { boxBetween, boxOf } from '../../../shared/level/edits/hit'
import { centreOf } from '../../../shared/level/edits/transform'
import type { NodeView } from '../../canvas/node-view'
import { CASED, CasedLine, Pin, PLAIN, Ring } from '../../canvas/nodes'
import type { NodeOverlay } from '../../canvas/overlay'
import { INK } from '../../canvas/pen'
import { useDocument, useEditor, useEditorStore, useLevel } from '../../editor/hooks'
import { isPresenting, presentationsOf } from '../../editor/presenting'
import { ActorNodes } from './actor-nodes'
import { pickupMarker, switchMarker } from './cast-markers'
import { playFrameOf, playOf } from './play'

const PLATE = { ...CASED, x: -7, y: -7, width: 14, height: 14, cornerRadius: 4 }
const CROSS = { ...PLAIN, fill: '#1f9d57' }

function Pickups({ view }: { view: NodeView }): ReactNode {
  const pickups = useLevel((level) => level.pickups)
  const selection = useDocument((state) => state.selection)
  const taken = useEditorStore(playOf, ({ playtest }) => playtest?.takenPickups)
  // The playtest adds to these in place.
  useEditorStore(playFrameOf, () => taken?.size)
  return pickups
    .filter(
      ({ id, at }) => view.isHere(at) && view.isInView(at) && !taken?.has(id) && view.isShown({ kind: 'pickups', id }),
    )
    .map((pickup) => (
      <Pin key={pickup.id} view={view} {...pickupMarker(pickup)}>
        <Rect {...PLATE} fill="#f4f7f2" />
        <Rect {...CROSS} x={-4.5} y={-1.5} width={9} height={3} />
        <Rect {...CROSS} x={-1.5} y={-4.5} width={3} height={9} />
        {selection.some((item) => item.kind === 'pickups' && item.id === pickup.id) && (
          <Ring radius={13} colour={INK.selected} width={1.5} />
        )}
      </Pin>
    ))
}

function Switches({ view }: { view: NodeView }): ReactNode {
  return useLevel((level) => level.doors).flatMap(({ id, shape, switch: at }) => {
    const door = centreOf(boxOf(shape))
    if (!at || !view.isHere(at) || !view.isInView(boxBetween(at, door))) return []
    return (
      <Group key={id}>
        <CasedLine view={view} points={[at, door]} colour={INK.closedDoor} width={1} dash={[1, 5]} />
        <Pin view={view} {...switchMarker(id, at)}>
          <Rect {...PLATE} fill={INK.closedDoor} />
          <Line {...PLAIN} points={[-2, 3, 2, -3]} stroke={INK.plate} strokeWidth={3} lineCap="round" />
        </Pin>
      </Group>
    )
  })
}

/** While a search is watched, they show only for a tool that can move them. */
function Cast({ view }: { view: NodeView }): ReactNode {
  const editor = useEditor()
  const isUpstaged = useEditorStore(presentationsOf, () => isPresenting(editor, 'playtest'))
  if (isUpstaged && !view.tool.grips?.includes('actors')) return null
  return (
    <>
      <Pickups view={view} />
      <Switches view={view} />
      <ActorNodes view={view} />
    </>
  )
}

export const castNodes: NodeOverlay = { id: 'cast', layer: 'marks', order: 60, Nodes: Cast }
