import type { Dimensions, GodotLink } from './layout'

/** All in which one version of Godot differs from the other. */
export interface Dialect {
  /** The `format` in a file's heading. */
  format: number
  /** What the names of typed arrays start with, and the name of the one for indices. */
  arrayPrefix: string
  indexArray: string
  nodes: Record<Dimensions, { root: string; region: string; resourceProperty: string }>
  resourceId: (index: number) => string
  metadata: (fields: Record<string, unknown>) => string[]
  /** Properties besides the resource, the cost and `enabled`. */
  regionProperties: string[]
  /** Absent in a version without links. */
  link?: (link: GodotLink, dimensions: Dimensions) => { type: string; properties: string[] }
  /** Corners in one cell of this size count as one. */
  mergeCell: Record<Dimensions, number>
  /** How to keep sides of this length apart, other than by a larger scale. */
  finerCell?: (size: number) => string
  /** It gives up long searches, and has a setting for the cell in which it merges corners. */
  hasTraps?: boolean
  /** What a scene cannot do with areas' costs, if anything. */
  costNote?: string
}
