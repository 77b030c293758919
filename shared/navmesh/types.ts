/** x, y and z in world units. */
export type Vertex = [x: number, y: number, z: number]

export interface Polygon {
  /** Clockwise as the editor shows the level, with y down. Three in a row may lie on one line. */
  vertices: number[]
  /** The polygon across the side from each vertex to the next, or -1. */
  neighbours: number[]
  floor: string
  area: string
  /** Of a unit of length: the agent's cost for the area, plus `penalty`. */
  cost: number
  /** The amount of its band of penalty, if that is above 0. */
  penalty?: number
  /** It can be walked only while all these doors are open. */
  doors: string[]
  /** The same ground as triangles, three vertices each, none of them flat. */
  triangles: number[]
}

export interface MeshLink {
  id: string
  from: Vertex
  to: Vertex
  /** The polygons that hold the ends, or lie nearest to them. */
  fromPolygon: number
  toPolygon: number
  cost: number
  oneWay: boolean
}

/** One agent's convex polygons, on all floors. Its centre can be anywhere in them. */
export interface NavMesh {
  agent: string
  vertices: Vertex[]
  polygons: Polygon[]
  /** Those that the agent can use. */
  links: MeshLink[]
  doors: { id: string; open: boolean }[]
}
