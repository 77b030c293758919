/** The bytes of a tile set, as RecastDemo and recast-navigation save it: little-endian, with 32-bit references. */
import { boundsOf, boundsTree, unite, type Bounds } from './bounds-tree'
import { MOST_CORNERS } from './pieces'
import { PORTAL, referenceTo, type Tile, type TilePolygon, type TileSet } from './types'

const SET = { magic: 0x4d534554, version: 1 }
const TILE = { magic: 0x444e4156, version: 7 }
const OFF_MESH_TYPE = 1 << 6
const BOTH_WAYS = 1
/** Detour fills in a tile's links between polygons as it loads, and takes their room from the file. */
const WORDS_IN_LINK = 3
/** Across a tile's box. A query adds one before it rounds to 16 bits. */
const TREE_STEPS = 65_000

type Write = (...values: number[]) => void

interface Packer {
  bytes: Write
  shorts: Write
  words: Write
  floats: Write
  packed: () => Uint8Array
}

function createPacker(): Packer {
  let view = new DataView(new ArrayBuffer(1024))
  let length = 0
  const writer =
    (size: number, set: (value: number) => void): Write =>
    (...values) => {
      for (const value of values) {
        if (length + size > view.byteLength) {
          const larger = new Uint8Array(2 * view.byteLength)
          larger.set(new Uint8Array(view.buffer))
          view = new DataView(larger.buffer)
        }
        set(value)
        length += size
      }
    }
  return {
    bytes: writer(1, (value) => view.setUint8(length, value)),
    shorts: writer(2, (value) => view.setUint16(length, value, true)),
    words: writer(4, (value) => view.setInt32(length, value, true)),
    floats: writer(4, (value) => view.setFloat32(length, value, true)),
    packed: () => new Uint8Array(view.buffer, 0, length),
  }
}

const padded = (values: readonly number[]): number[] => Array.from({ length: MOST_CORNERS }, (_, at) => values[at] ?? 0)

const total = (polygons: readonly TilePolygon[], count: (polygon: TilePolygon) => number): number =>
  polygons.reduce((sum, polygon) => sum + count(polygon), 0)

/** Detour may join a portal to four polygons. An off-mesh connection takes three links in its own tile, and one where it ends. */
function linkRoom({ polygons, links, landings }: Tile): number {
  const ofSides = total(polygons, ({ neighbours }) =>
    neighbours.reduce((sum, across) => sum + (across & PORTAL ? 4 : Math.sign(across)), 0),
  )
  return Math.max(1, ofSides + 3 * links.length + landings)
}

function tileBounds({ origin, tileSize, reach }: TileSet, { x, z }: Tile, polygons: readonly Bounds[]): Bounds {
  const { least, most } = unite(polygons)
  return {
    least: [origin[0] + x * tileSize, least[1] - reach, origin[2] + z * tileSize],
    most: [origin[0] + (x + 1) * tileSize, most[1] + reach, origin[2] + (z + 1) * tileSize],
  }
}

function packPolygons({ words, shorts, bytes, floats }: Packer, { vertices, polygons, links }: Tile): void {
  for (const vertex of [...vertices, ...links.flatMap(({ from, to }) => [from, to])]) floats(...vertex)
  const ofLinks = links.map(({ area, flags }, at) => {
    const first = vertices.length + 2 * at
    return { vertices: [first, first + 1], neighbours: [], flags, area: area | OFF_MESH_TYPE }
  })
  for (const polygon of [...polygons, ...ofLinks]) {
    words(0)
    shorts(...padded(polygon.vertices), ...padded(polygon.neighbours), polygon.flags)
    bytes(polygon.vertices.length, polygon.area)
  }
}

function packDetail({ words, bytes, floats }: Packer, polygons: readonly TilePolygon[]): void {
  let [firstVertex, firstTriangle] = [0, 0]
  for (const { detailVertices, detailTriangles } of polygons) {
    words(firstVertex, firstTriangle)
    bytes(detailVertices.length, detailTriangles.length, 0, 0)
    firstVertex += detailVertices.length
    firstTriangle += detailTriangles.length
  }
  for (const { detailVertices } of polygons) floats(...detailVertices.flat())
  for (const { detailTriangles } of polygons) bytes(...detailTriangles.flat())
}

function packTile(set: TileSet, tile: Tile): Uint8Array {
  const { vertices, polygons, links } = tile
  const packer = createPacker()
  const { words, shorts, bytes, floats } = packer
  const boxes = polygons.map((each) => boundsOf([...each.vertices.map((at) => vertices[at]), ...each.detailVertices]))
  const { least, most } = tileBounds(set, tile, boxes)
  const steps = TREE_STEPS / Math.max(set.tileSize, most[1] - least[1])
  const tree = boundsTree(boxes, least, steps)
  const header = {
    ...TILE,
    x: tile.x,
    z: tile.z,
    layer: 0,
    userId: 0,
    polygons: polygons.length + links.length,
    vertices: vertices.length + 2 * links.length,
    linkRoom: linkRoom(tile),
    detailMeshes: polygons.length,
    detailVertices: total(polygons, ({ detailVertices }) => detailVertices.length),
    detailTriangles: total(polygons, ({ detailTriangles }) => detailTriangles.length),
    treeNodes: tree.length,
    connections: links.length,
    firstConnection: polygons.length,
  }
  words(...Object.values(header))
  floats(set.agentHeight, set.agentRadius, set.climb, ...least, ...most, steps)
  packPolygons(packer, tile)
  for (let word = 0; word < WORDS_IN_LINK * header.linkRoom; word++) words(0)
  packDetail(packer, polygons)
  for (const node of tree) {
    shorts(...node.least, ...node.most)
    words(node.index)
  }
  links.forEach(({ from, to, oneWay, direction, userId }, at) => {
    floats(...from, ...to, set.reach)
    shorts(polygons.length + at)
    bytes(oneWay ? 0 : BOTH_WAYS, direction)
    words(userId)
  })
  return packer.packed()
}

export function packTileSet(set: TileSet): Uint8Array {
  const { words, floats, packed } = createPacker()
  words(SET.magic, SET.version, set.tiles.length)
  floats(...set.origin, set.tileSize, set.tileSize)
  words(1 << set.tileBits, 1 << set.polygonBits)
  const parts = set.tiles.flatMap((tile, index) => {
    const [heading, data] = [createPacker(), packTile(set, tile)]
    heading.words(referenceTo(set, index, 0), data.length)
    return [heading.packed(), data]
  })
  const file = new Uint8Array(parts.reduce((sum, { length }) => sum + length, packed().length))
  let end = 0
  for (const part of [packed(), ...parts]) file.set(part, (end += part.length) - part.length)
  return file
}
