import type { ReactNode } from 'react'
import { Circle, Rect } from 'react-konva'
import type { NodeView } from '../../canvas/node-view'
import { CASED, CasedLine, Pin } from '../../canvas/nodes'
import type { NodeOverlay } from '../../canvas/overlay'
import { INK } from '../../canvas/pen'
import { pointOnFrame } from '../../editor/frame'
import { useDocument, useLevel } from '../../editor/hooks'
import { HANDLE_REACH, handlesOf, type Handle } from '../../tools/handles'
import { handleGrip, selectTool } from '../../tools/select'

const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
]
const WHITE = { ...CASED, fill: 'white', stroke: '#2a6bc9' }

const LOOKS: Record<Handle['kind'], ReactNode> = {
  resize: <Rect {...WHITE} x={-3.5} y={-3.5} width={7} height={7} />,
  rotate: <Circle {...WHITE} radius={4.5} />,
  point: <Circle {...WHITE} radius={3.5} />,
  midpoint: <Circle {...CASED} fill={INK.selected} radius={2.5} />,
}

function Handles({ view }: { view: NodeView }): ReactNode {
  const level = useLevel((whole) => whole)
  const selection = useDocument((state) => state.selection)
  const { frame, handles } = handlesOf(level, selection, view.floor, 1 / view.scale)
  if (!frame) return null
  const turner = handles.find(({ kind }) => kind === 'rotate')
  const line = { view, colour: INK.selected, width: 1 }
  return (
    <>
      <CasedLine {...line} points={CORNERS.map((corner) => pointOnFrame(frame, corner))} closed />
      {turner && <CasedLine {...line} points={[pointOnFrame(frame, { x: 0, y: -1 }), turner.at]} />}
      {handles.map(
        (handle, index) =>
          view.isInView(handle.at) && (
            <Pin key={index} view={view} at={handle.at} reach={HANDLE_REACH} grip={handleGrip(handle, frame)}>
              {LOOKS[handle.kind]}
            </Pin>
          ),
      )}
    </>
  )
}

export const handleNodes: NodeOverlay = {
  id: 'handles',
  layer: 'marks',
  order: 82,
  Nodes: ({ view }) => view.tool === selectTool && <Handles view={view} />,
}
