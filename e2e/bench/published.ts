/** Routes against published lengths. */
import type { SmoothMode } from 'navpaint/runtime'
import { HAS_PUBLISHED_MAPS, readMap } from './maps'
import { mean } from './race'
import { bake } from './racers/navpaint'
import { rowOf, type Bench, type Row } from './section'

const TOLERANCE = 0.006
/** An any-angle scenario runs between cells' top left corners, which may touch a wall. */
const CENTRE_TO_CORNER = 0.5 - 0.002

export function publishedLengths({ maps, quick, progress }: Bench): Row[] {
  if (!HAS_PUBLISHED_MAPS) return []
  const sample = <Item>(items: Item[]) => items.filter((_, index) => !quick || index % 10 === 0)
  let checked = 0
  for (const map of maps) {
    const pathMap = bake(map)
    for (const { from, to, length } of sample(map.scenarios)) {
      const { graphCost } = pathMap.findPath({ from, to, smooth: 'off' })
      if (Math.abs(graphCost - length) > TOLERANCE) throw new Error(`${map.name}: ${graphCost} is not ${length}`)
      checked++
    }
    progress(`${map.name}: every scenario has its published length`)
  }
  const cape = readMap('anyangle/AcrosstheCape')
  const pathMap = bake(cape)
  const excessIn = (smooth: SmoothMode) =>
    sample(cape.scenarios).map((scenario) => {
      const [from, to] = [scenario.from, scenario.to].map(({ x, y }) => ({
        x: x - CENTRE_TO_CORNER,
        y: y - CENTRE_TO_CORNER,
      }))
      const { length } = pathMap.findPath({ from, to, smooth })
      if (length < scenario.length - TOLERANCE) throw new Error(`${cape.name}: ${length} is below the shortest`)
      return length / scenario.length - 1
    })
  const count = checked.toLocaleString('en')
  return [
    { work: 'Scenarios with their published length', measured: `${count} of ${count}` },
    rowOf('Length of taut routes above the true shortest', 100 * mean(excessIn('taut')), '%'),
    rowOf('Length of any-angle routes above the true shortest', 100 * mean(excessIn('any-angle')), '%'),
  ]
}
