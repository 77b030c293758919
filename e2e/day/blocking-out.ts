/** The morning: a real Tiled map becomes a level with routes that are tests. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '../harness/editor'
import type { Place } from '../harness/yard'
import { REAL_FILES, type Desk } from './desk'

/** One of each tile of the brick wall, which shares the map's only layer with the sand. */
const BRICKS = [3.5, 4.5, 12.5].flatMap((x) => [15.5, 16.5, 17.5].map((y) => [x, y]))
const INNER_CORNER = [24.5, 15.5]
// prettier-ignore
const CLIFF: Place[] = [[0, 26], [5, 25], [9, 27], [8, 32], [0, 33]]
// prettier-ignore
const FORT_WALLS: [Place, Place][] = [
  [[26, 19], [39, 20]], [[26, 29], [39, 30]], [[38, 19], [39, 30]], [[26, 19], [27, 22]], [[26, 23], [27, 30]],
]

export async function importDesert({ editor, page, folder, keys, expectPaint }: Desk) {
  for (const name of ['desert.tmx', 'desert.tsx', 'tmw_desert_spacing.png'])
    writeFileSync(join(folder, name), readFileSync(join(REAL_FILES, 'tiled/official', name)))
  await editor.answerDialog(join(folder, 'desert.tmx'))
  await keys('Control+I')
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Nothing is a barrier yet')
  const picture = dialog.getByRole('img', { name: 'Preview' })
  const side = (await picture.boundingBox())!.width / 40
  const sand = [30.5, 12.5]
  // The second click on the sand takes the first back.
  for (const [x, y] of [sand, sand, ...BRICKS, INNER_CORNER])
    await picture.click({ position: { x: x * side, y: y * side } })
  await expect(dialog.getByRole('button', { name: /Paint for Ground:/ })).toHaveCount(10)
  await editor.screenshot('day-import')
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(page).toHaveTitle('● desert – Navpaint')
  await expectPaint([25.5, 8.5], 'barrier')
  await expectPaint([30.5, 12.5], 'ground')
}

export async function blockOut({ keys, click, drag, press, fill, typeName, expectPaint }: Desk) {
  await keys('p')
  for (const corner of CLIFF) await click(corner)
  await keys('Enter', 'r')
  for (const [from, to] of FORT_WALLS) await drag(from, to)
  await keys('b', '3')
  await fill('Size', '3')
  await drag([19.5, 0], [19.5, 40])
  await keys('4', '[')
  await drag([2, 22], [25, 22])
  await press('Add area')
  await typeName('ford')
  await keys('r')
  await drag([18, 35], [21, 38])
  await expectPaint([19.5, 30.5], 'water')
  await expectPaint([19.5, 22.5], 'road')
  await expectPaint([19.5, 36.5], 'ford')
}

export async function letTheCartIn(desk: Desk) {
  const { editor, page, keys, drag, tab, press, fill, choose, route } = desk
  await tab('Agents')
  await fill('Agent’s name', 'soldier')
  await desk.addRoute('to-the-fort', [4.5, 22.5], [14.5, 28.5])
  await drag([14.5, 28.5], [31.5, 25.5])
  await desk.expectVerdict('to-the-fort', 'passes')

  await tab('Agents')
  await press('Add agent')
  await desk.typeName('cart')
  await fill('Radius', '28')
  const asCart = page.getByRole('table', { name: 'cart on this route' })
  await expect(asCart).toContainText('This gap is 32.0 wide; cart needs 56.0')
  await editor.screenshot('day-cart')
  await keys('e')
  await drag([26.5, 22], [26.5, 23])
  await expect(asCart.getByRole('cell')).toHaveCount(3)

  await route('to-the-fort').dblclick()
  await choose('Route’s agent', 'cart')
  await expect(route('to-the-fort')).toContainText(/cart [\d.]+ s/)
  await choose('Agent', 'soldier')
}

export async function tuneCosts(desk: Desk) {
  const { page, addRoute, expectVerdict } = desk
  const avoid = (area: string) => page.getByRole('group', { name: 'Must avoid' }).getByText(area).click()
  await addRoute('near-the-bridge', [14.5, 28.5], [24.5, 28.5])
  await avoid('water')
  await addRoute('far-from-it', [14.5, 36.5], [24.5, 36.5])
  await avoid('road')
  await expectVerdict('near-the-bridge', 'fails')

  await desk.tab('Areas')
  await desk.fill('Cost of water', '12')
  await desk.fill('Cost of ford', '12')
  await expectVerdict('near-the-bridge', 'passes')
  await expectVerdict('far-from-it', 'fails')
  await expect(page.getByRole('slider', { name: 'Drag the cost of ford' })).toHaveValue('12')
  await desk.fill('Cost of ford', '1.5')
  await desk.fill('Cost of water', '3')
  await expectVerdict('far-from-it', 'passes')
  await expectVerdict('near-the-bridge', 'passes')
  await expect(page.getByRole('table', { name: 'Cost by area' })).toContainText('ford')
}
