import type { Point } from '../base/geometry'
import type { LinkEdge } from '../graph/links'
import type { Walker } from '../surface/walker'

/** A part of a route that is walked on one floor, and the link that follows it. */
export interface Stretch {
  walker: Walker
  /** In cells. */
  points: readonly Point[]
  /** The points are a start, the nodes at which the path turns, and an end: the nodes between turns are left out. */
  onNodes: boolean
  /** The ends in world units, where the query or a link gives them: a round trip through cells would blur them. */
  start: Point | undefined
  end: Point | undefined
  exit: LinkEdge | undefined
}
