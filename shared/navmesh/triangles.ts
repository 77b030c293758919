import { seededRandom } from '../base/random'
import { growRegion, type Region } from '../base/region'
import type { Joint } from './borders'
import { UNIT } from './plane'
import {
  createTriangulation,
  fixSide,
  insertPoint,
  locate,
  sideBetween,
  triangleOf,
  type Triangulation,
} from './triangulation'

const STRIP = 16 * UNIT

/** Rounds that grow fourfold keep flips few, and snaking through each keeps the walk to the next joint short. */
function insertionOrder(joints: readonly Joint[]): Joint[] {
  const random = seededRandom(1)
  const keyed = joints.map((joint) => {
    const round = Math.clz32(random() * 2 ** 32) >> 1
    const strip = Math.floor(joint.y / (STRIP << round))
    return { joint, key: (strip - round * 2 ** 12) * 2 ** 27 + (strip % 2 === 0 ? joint.x : -joint.x) }
  })
  return keyed.sort((a, b) => a.key - b.key).map(({ joint }) => joint)
}

/** Triangles over all of `cells`, each with the zone that it lies in. */
export function triangulate(allJoints: readonly Joint[], cells: Region): Triangulation {
  const { left, top, right, bottom } = growRegion(cells, 1)
  const mesh = createTriangulation({ left: left * UNIT, top: top * UNIT, right: right * UNIT, bottom: bottom * UNIT })
  const numbers = new Map<Joint, number>()
  for (const joint of insertionOrder(allJoints.filter(({ borders }) => borders.length > 0))) {
    numbers.set(joint, insertPoint(mesh, joint, locate(mesh, joint, mesh.zones.length - 1)))
  }
  const borders = [...numbers.keys()].flatMap((joint) => joint.borders.filter(({ from }) => from === joint))
  const numberOf = (joint: Joint): number => numbers.get(joint) as number
  for (const { from, to } of borders) fixSide(mesh, numberOf(from), numberOf(to))

  const { zones, twins, fixed } = mesh
  const flood = (first: number, zone: number): void => {
    for (const waiting = [triangleOf(first)]; waiting.length > 0;) {
      const triangle = waiting.pop() as number
      if (zones[triangle] === zone) continue
      zones[triangle] = zone
      for (let side = 3 * triangle; side < 3 * triangle + 3; side++) {
        if (!fixed[side]) waiting.push(triangleOf(twins[side]))
      }
    }
  }
  for (const border of borders) {
    const side = sideBetween(mesh, numberOf(border.from), numberOf(border.to))
    flood(side, border.right)
    flood(twins[side], border.left)
  }
  return mesh
}
