/** A node's edges are one byte: bit `d` is set when it has the edge in direction `d`. The opposite is `d ^ 2`. */
export const EAST = 0
export const SOUTH = 1
export const WEST = 2
export const NORTH = 3
export const SOUTH_EAST = 4
export const SOUTH_WEST = 5
export const NORTH_WEST = 6
export const NORTH_EAST = 7

export const STEP_X: Readonly<Int8Array> = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1)
export const STEP_Y: Readonly<Int8Array> = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1)

/** One direction of each opposite pair: those that lead to a later node in reading order. */
export const FORWARD = [EAST, SOUTH, SOUTH_EAST, SOUTH_WEST] as const
export const FORWARD_EDGES = FORWARD.reduce<number>((bits, direction) => bits | (1 << direction), 0)

/** How many edges each byte holds. */
export const EDGE_COUNTS: Readonly<Uint8Array> = Uint8Array.from(
  { length: 256 },
  (_, edges) => edges.toString(2).replaceAll('0', '').length,
)
