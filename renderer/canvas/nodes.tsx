/** What the Konva nodes of all features share: their look, and how the pointer finds them. */
import type Konva from 'konva'
import type { ReactNode } from 'react'
import { Circle, Group, Line } from 'react-konva'
import type { Point } from '../../shared/base/geometry'
import { canGrip, type Grip } from '../tools/tool'
import type { NodeView } from './node-view'
import { INK } from './pen'

/** For a node that is only seen. Konva's perfect drawing would take a second canvas for each that is see-through. */
export const PLAIN = { listening: false, perfectDrawEnabled: false, shadowForStrokeEnabled: false } as const
/** A filled node with a dark edge, which shows on any ground. */
export const CASED = { ...PLAIN, stroke: INK.casing, strokeWidth: 1.5 } as const

/** The props that have the canvas hand `grip` to the tool while the pointer is over a node. */
export const gripProps = (grip: Grip): Konva.NodeConfig => ({ grip, listening: true })

export const gripOf = (node: Konva.Node | null | undefined): Grip | undefined => node?.getAttr('grip')

interface PinProps {
  view: NodeView
  at: Point
  /** Without it the pin is only seen. */
  grip?: Grip
  /** Pixels within which the pointer takes hold of it. */
  reach: number
  opacity?: number
  children: ReactNode
}

/** Something at a point of the level. Its children are in CSS pixels from that point. */
export function Pin({ view, at, grip, reach, opacity, children }: PinProps): ReactNode {
  return (
    <Group {...view.toLayer(at)} opacity={opacity}>
      {children}
      {grip && canGrip(view.tool, grip) && <Circle {...PLAIN} {...gripProps(grip)} radius={reach} />}
    </Group>
  )
}

/** A ring, with a dark edge. */
export function Ring({ radius, colour, width }: { radius: number; colour: string; width: number }): ReactNode {
  return (
    <>
      <Circle {...PLAIN} radius={radius} stroke={INK.casing} strokeWidth={width + 2} />
      <Circle {...PLAIN} radius={radius} stroke={colour} strokeWidth={width} />
    </>
  )
}

interface CasedLineProps {
  view: NodeView
  points: readonly Point[]
  colour: string
  width: number
  dash?: number[]
  closed?: boolean
}

export const linePoints = ({ toLayer }: NodeView, points: readonly Point[]): number[] =>
  points.map(toLayer).flatMap(({ x, y }) => [x, y])

/** A line through points of the level, with a dark edge. */
export function CasedLine({ view, points, colour, width, ...rest }: CasedLineProps): ReactNode {
  const line = { ...PLAIN, ...rest, points: linePoints(view, points), lineCap: 'round', lineJoin: 'round' } as const
  return (
    <>
      <Line {...line} stroke={INK.casing} strokeWidth={width + 2} />
      <Line {...line} stroke={colour} strokeWidth={width} />
    </>
  )
}
