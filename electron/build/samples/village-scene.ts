/** The village as a 3D artist might have made it, in metres with y up. */
import { Document, NodeIO } from '@gltf-transform/core'
import { box, heightField, slab, spiralStair, stairs, type Solid, type Triple } from '../../../shared/testing/solids'
import { ramp } from './fields'

const [WIDTH, DEPTH, TOP] = [54, 38, 4]
const COLOURS: Record<string, Triple> = {
  Grass: [0.22, 0.36, 0.12],
  Water: [0.08, 0.25, 0.45],
  Plaster: [0.8, 0.72, 0.56],
  Timber: [0.36, 0.2, 0.09],
  Tiles: [0.46, 0.12, 0.07],
  Stone: [0.42, 0.42, 0.44],
  Needles: [0.04, 0.16, 0.06],
}
const TREES = [
  [3, 5],
  [6, 33],
  [21, 4],
  [23, 34],
  [50, 35],
  [3, 27],
  [51, 3],
  [29, 3],
]
const SPOTS: Record<string, Triple> = { Road: [2, 1, 20], Bedroom: [42, TOP + 3, 13], Lookout: [40.5, TOP + 6.4, 28.6] }

const streamAt = (z: number): number => 13 + 1.5 * Math.sin((z - 20) / 5)

/** A plateau in the east, and a gully with a stream in the west. */
function heightAt(x: number, z: number): number {
  const gully = 1 - ramp(1.2, 3.6, Math.abs(x - streamAt(z)))
  const hill = 1 - ramp(14.5, 27, Math.hypot(x - 42, 0.85 * (z - 19)))
  return 1 + (TOP - 1) * hill - 3.4 * gully
}

const madeOf = (material: string, solids: Solid[]): Solid[] => solids.map((solid) => ({ ...solid, material }))

/** Too steep to walk on. */
function pitchedRoof([x0, y, z0]: Triple, x1: number, z1: number): Solid[] {
  const [ridge, top] = [(z0 + z1) / 2, y + 0.55 * (z1 - z0)]
  const vertices = [x0, x1].flatMap((x): Triple[] => [
    [x, y, z0],
    [x, y, z1],
    [x, top, ridge],
  ])
  return [
    {
      name: 'Roof',
      material: 'Tiles',
      vertices,
      faces: [
        [0, 1, 2],
        [5, 4, 3],
        [1, 4, 5, 2],
        [0, 2, 5, 3],
        [0, 3, 4, 1],
      ],
    },
  ]
}

/** With its door in the west, stairs along the north wall, and two rooms upstairs. */
function inn(x: number, z: number): Solid[] {
  const part = (name: string, [x0, y0, z0]: Triple, [x1, y1, z1]: Triple): Solid =>
    box(name, [x + x0, TOP + y0, z + z0], [x + x1, TOP + y1, z + z1])
  const piers = [0, 3.2, 6.4, 9.6].map((left) => part('Inn', [left, 0, 7.7], [left + 1.4, 5.8, 8]))
  return [
    ...madeOf('Plaster', [
      part('Inn', [0, 0, 0], [11, 5.8, 0.3]),
      part('Inn', [10.7, 0, 0], [11, 5.8, 8]),
      part('Inn', [0, 0, 0], [0.3, 5.8, 4.4]),
      part('Inn', [0, 0, 6.2], [0.3, 5.8, 8]),
      part('Inn', [0, 2.3, 4.4], [0.3, 5.8, 6.2]),
      ...piers,
      ...[
        [0, 1.1],
        [2.2, 4.1],
        [5.2, 5.8],
      ].map(([low, high]) => part('Inn', [0.3, low, 7.72], [10.7, high, 7.98])),
      part('Inn', [0.3, 3, 2.1], [7.4, 5.8, 2.3]),
      part('Inn', [7.2, 3, 2.3], [7.4, 5.8, 4.8]),
      part('Inn', [7.2, 3, 6.6], [7.4, 5.8, 7.7]),
    ]),
    ...madeOf('Timber', [
      part('Boards', [0.1, -0.2, 0.1], [10.9, 0.1, 7.9]),
      part('Boards', [0.1, 2.8, 2.1], [10.9, 3, 7.9]),
      part('Boards', [8, 2.8, 0.1], [10.9, 3, 2.1]),
      ...stairs('Stairs', [x + 2.4, TOP, z + 0.3], [x + 8, TOP + 3, z + 2.1], 14),
      part('Table', [5, 0, 4.4], [8, 0.9, 5.6]),
      part('Bed', [0.5, 3, 2.5], [2.7, 3.7, 4.1]),
    ]),
    ...pitchedRoof([x - 0.4, TOP + 5.8, z - 0.4], x + 11.4, z + 8.4),
  ]
}

function cottage(x: number, z: number): Solid[] {
  const y = heightAt(x + 2, z + 2) + 2.6
  return [
    ...madeOf('Plaster', [box('Cottage', [x, y - 4.5, z], [x + 5, y, z + 4])]),
    ...pitchedRoof([x - 0.3, y, z - 0.3], x + 5.3, z + 4.3),
  ]
}

function bridge(): Solid[] {
  const deck = (x: number): number => 1 + 0.9 * Math.sin(((x - 8) * Math.PI) / 10) + (x - 8) / 50
  return [8, 10, 12, 14, 16].flatMap((x) => {
    const plank = (name: string, z0: number, z1: number, lift: number): Solid =>
      slab(
        name,
        [
          [x, deck(x) + lift, z0],
          [x, deck(x) + lift, z1],
          [x + 2, deck(x + 2) + lift, z1],
          [x + 2, deck(x + 2) + lift, z0],
        ],
        0.3 + lift,
      )
    return madeOf('Timber', [
      plank('Bridge', 18.2, 21.8, 0),
      plank('Rail', 18, 18.2, 0.8),
      plank('Rail', 21.8, 22, 0.8),
    ])
  })
}

/** Two turns, which end in the east, with a gallery to the north of the last step. */
function tower(x: number, z: number): Solid[] {
  const posts = [
    [0.4, -5],
    [3.6, -5],
  ].map(([east, south]) => box('Post', [x + east, TOP, z + south], [x + east + 0.4, TOP + 6.2, z + south + 0.4]))
  return [
    ...madeOf('Stone', [
      box('Tower', [x - 0.5, TOP - 1, z - 0.5], [x + 0.5, TOP + 8, z + 0.5]),
      ...spiralStair('Steps', [x, TOP, z], 2.8, 3.2, 40),
    ]),
    ...madeOf('Timber', [box('Gallery', [x + 0.4, TOP + 6.2, z - 5], [x + 4, TOP + 6.4, z]), ...posts]),
  ]
}

function tree([x, z]: number[]): Solid[] {
  const y = heightAt(x, z)
  const rim = [0, 1, 2, 3, 4, 5, 6].map((at): Triple => [
    x + 1.7 * Math.cos(at * 0.9),
    y + 1.4,
    z - 1.7 * Math.sin(at * 0.9),
  ])
  const faces = [[6, 5, 4, 3, 2, 1, 0], ...rim.map((_, at) => [at, (at + 1) % 7, 7])]
  return [
    ...madeOf('Timber', [box('Trunk', [x - 0.2, y - 1, z - 0.2], [x + 0.2, y + 2, z + 0.2])]),
    { name: 'Pine', material: 'Needles', vertices: [...rim, [x, y + 6, z]], faces },
  ]
}

function solids(): Solid[] {
  const stream = heightField('Stream', -1.9, 0, 3.8, DEPTH, 19, () => -1.9)
  return [
    ...madeOf('Grass', [heightField('Hill', 0, 0, WIDTH, DEPTH, 54, heightAt)]),
    { ...stream, material: 'Water', vertices: stream.vertices.map(([x, y, z]) => [x + streamAt(z), y, z]) },
    ...bridge(),
    ...inn(38, 7),
    ...cottage(24, 9),
    ...cottage(25, 26),
    ...tower(38, 32),
    ...madeOf('Stone', [box('Well', [40, TOP - 1, 19.5], [41.6, TOP + 1, 21.1])]),
    ...TREES.flatMap(tree),
  ]
}

export function villageScene(): Promise<Uint8Array> {
  const document = new Document()
  const [scene, buffer] = [document.createScene('Village'), document.createBuffer()]
  const all = solids()
  for (const [material, colour] of Object.entries(COLOURS)) {
    const look = document
      .createMaterial(material)
      .setBaseColorFactor([...colour, 1])
      .setMetallicFactor(0)
    const own = all.filter((solid) => solid.material === material)
    for (const name of new Set(own.map((solid) => solid.name))) {
      const [positions, corners]: number[][] = [[], []]
      for (const { vertices, faces } of own.filter((solid) => solid.name === name)) {
        const first = positions.length / 3
        positions.push(...vertices.flat())
        for (const face of faces)
          corners.push(
            ...face
              .slice(2)
              .flatMap((last, at) => [face[0], face[at + 1], last])
              .map((at) => first + at),
          )
      }
      const primitive = document
        .createPrimitive()
        .setMaterial(look)
        .setAttribute(
          'POSITION',
          document.createAccessor('', buffer).setType('VEC3').setArray(Float32Array.from(positions)),
        )
        .setIndices(document.createAccessor('', buffer).setArray(Uint16Array.from(corners)))
      scene.addChild(document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive)))
    }
  }
  for (const [name, at] of Object.entries(SPOTS)) scene.addChild(document.createNode(name).setTranslation(at))
  return new NodeIO().writeBinary(document)
}
