import { memo, type ReactNode } from 'react'
import { Group, Line } from 'react-konva'
import { boxOf } from '../../../shared/level/edits/hit'
import type { Door } from '../../../shared/level/types'
import { outlineOf } from '../../canvas/figure'
import type { NodeView } from '../../canvas/node-view'
import { CasedLine, gripProps, linePoints, PLAIN } from '../../canvas/nodes'
import type { NodeOverlay } from '../../canvas/overlay'
import { FAINT, INK } from '../../canvas/pen'
import { useEditor, useEditorStore, useLevel, useView } from '../../editor/hooks'
import { presentationsOf, presentedDoors } from '../../editor/presenting'
import { isOn, OTHER_FLOORS } from '../../editor/view-state'
import { CLICK_REACH } from '../../tools/hit'
import { canGrip, type Grip } from '../../tools/tool'

/** A closed door is solid, and an open one a dashed outline. */
const DoorNode = memo(function DoorNode({
  view,
  door,
  isOpen,
}: {
  view: NodeView
  door: Door
  isOpen: boolean
}): ReactNode {
  const { id, shape } = door
  const colour = isOpen ? INK.openDoor : INK.closedDoor
  const outline = outlineOf(shape)
  const grip: Grip = { kind: 'body', item: { kind: 'doors', id } }
  const thickness = shape.type === 'stroke' ? shape.width * view.scale : 0
  const closed = shape.type !== 'stroke'
  return (
    <Group opacity={view.isHere(door) ? 1 : FAINT}>
      <Line
        {...PLAIN}
        {...(view.isHere(door) && canGrip(view.tool, grip) && gripProps(grip))}
        {...(closed ? { fill: colour, fillRule: 'evenodd' } : { stroke: colour, strokeWidth: thickness })}
        points={linePoints(view, outline)}
        closed={closed}
        lineCap="round"
        lineJoin="round"
        hitStrokeWidth={thickness + 2 * CLICK_REACH}
        opacity={isOpen ? 0.2 : 0.85}
      />
      <CasedLine view={view} points={outline} closed={closed} colour={colour} width={1.5} dash={isOpen ? [3, 4] : []} />
    </Group>
  )
})

function Doors({ view }: { view: NodeView }): ReactNode {
  const editor = useEditor()
  const doors = useLevel((level) => level.doors)
  const live = useEditorStore(presentationsOf, () => presentedDoors(editor))
  const showsAll = useView((state) => isOn(state, OTHER_FLOORS))
  return doors
    .filter(
      (door) =>
        (showsAll || view.isHere(door)) &&
        view.isInView(boxOf(door.shape)) &&
        view.isShown({ kind: 'doors', id: door.id }),
    )
    .map((door) => <DoorNode key={door.id} view={view} door={door} isOpen={live?.open.has(door.id) ?? door.open} />)
}

export const doorNodes: NodeOverlay = { id: 'doors', layer: 'marks', order: 10, Nodes: Doors }
