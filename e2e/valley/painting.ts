/** The ground of the valley: a river, roads, a village, a camp and twelve places. */
import { join } from 'node:path'
import { REAL_FILES, type Desk } from '../day/desk'
import { expect } from '../harness/editor'
import type { Place } from '../harness/yard'

// prettier-ignore
const RIVER: Place[] = [[40, 12.5], [33, 13.5], [28, 17.5], [21, 18], [17, 22.5], [12.5, 28], [9.5, 34], [7, 40]]
// prettier-ignore
const ROADS: Place[][] = [
  [[12, 2], [14, 7], [19, 9], [22.5, 12], [23.5, 15.5]],
  [[24.5, 20.5], [26, 24], [24, 29], [27, 33], [33, 35], [39, 34]],
  [[19, 9], [26, 7], [32, 8.5], [38, 6]],
  [[24, 29], [19, 32], [16, 37]],
]
// prettier-ignore
const PLACES: [string, Place][] = [
  ['North gate', [12, 2.5]], ['Village', [19, 9]], ['Mill', [23, 13.5]], ['East gate', [37.5, 6.2]],
  ['Lookout', [4, 9]], ['Grove', [8, 20]], ['Camp', [31, 27]], ['Crossroads', [24, 29]],
  ['South gate', [16, 36.8]], ['Quarry', [38, 34.2]], ['Upper quay', [33, 13.5]], ['Lower quay', [9.5, 34]],
]

async function clickThrough({ click, keys }: Desk, points: Place[]) {
  for (const point of points) await click(point)
  await keys('Enter')
}

export async function importValley({ editor, page, keys, choose, field, type }: Desk) {
  await editor.answerDialog(join(REAL_FILES, 'heightmaps/bullet3/wm_height_out.png'))
  await keys('Control+I')
  await choose('Image holds', 'Heights')
  await expect(field('White is at')).toBeVisible()
  await type('White is at', '170')
  await editor.screenshot('valley-import')
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click()
  await expect(page).toHaveTitle(/wm_height_out/)
}

export async function digRiver(desk: Desk) {
  const { keys, fill, click, expectPaint } = desk
  await keys('u', '3')
  await fill('Size', '16')
  await clickThrough(desk, RIVER)
  await expectPaint([21, 18], 'water')
  await keys('w')
  await click([21, 18])
  await expect(desk.field('Heading (°)')).toHaveAttribute('placeholder', 'along the stroke')
}

export async function layRoads(desk: Desk) {
  const { keys, fill, drag, press, typeName, expectPaint } = desk
  await press('Add area')
  await typeName('forest')
  await keys('p')
  await desk.holding('Shift', () => desk.click([3, 15]))
  // prettier-ignore
  await clickThrough(desk, [[10, 13], [16, 14], [14, 20], [8, 26], [3, 23]])
  await keys('u', '4')
  await fill('Size', '6')
  for (const road of ROADS) await clickThrough(desk, road)
  await keys('j')
  await drag([23.5, 15.5], [24.5, 20.5])
  await expectPaint([26, 24], 'road')
  await expectPaint([8, 20], 'forest')
}

export async function buildVillage({ keys, drag, click, type, expectPaint }: Desk) {
  // prettier-ignore
  const houses: [Place, number][] = [[[16, 5.5], 20], [[18.5, 6.2], -10], [[21, 5.8], -20], [[15.5, 9.5], 25], [[18.5, 11], 35], [[23, 9], -15]]
  for (const [[x, y], turn] of houses) {
    await keys('r', '1')
    await drag([x, y], [x + 1.5, y + 1])
    await keys('v')
    await click([x + 0.7, y + 0.5])
    await type('Rotation (°)', String(turn))
    await keys('Escape')
  }
  await expectPaint([16.7, 6], 'barrier')
}

export async function pitchCamp({ keys, fill, drag, expectPaint }: Desk) {
  await keys('o', 'y')
  await fill('Strength', '6')
  await fill('Falloff', '80')
  await drag([29.5, 25.5], [32.5, 28.5])
  // The road under the danger is still a road.
  await expectPaint([26, 24], 'road')
}

export async function markPlaces({ keys, click, typeName }: Desk) {
  await keys('n')
  for (const [name, at] of PLACES) {
    await click(at)
    await typeName(name)
  }
}
