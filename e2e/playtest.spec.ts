import { join } from 'node:path'
import { expectAccessible } from './harness/accessibility'
import { expect, PROJECT, test, type Editor } from './harness/editor'
import { levelAt, writeYard } from './harness/levels'

const size: [number, number] = [1280, 800]

/** What the canvas's upper layer shows. */
const marks = ({ canvas }: Editor) =>
  canvas
    .locator('canvas')
    .last()
    .evaluate((each: HTMLCanvasElement) => each.toDataURL())

async function choose({ page }: Editor, field: string, option: string) {
  await page.getByRole('button', { name: new RegExp(` ${field}$`) }).click()
  await page.getByRole('option', { name: option, exact: true }).click()
  await page.getByRole('application').focus()
}

test('an actor is placed, played while a wall is painted, and put back', async ({ launch, folder }) => {
  const file = writeYard(folder, { agents: [{ id: 'walker', radius: 0.4, speed: 6 }] })
  const editor = await launch({ file, size })
  const { page } = editor
  const events = page.getByRole('list', { name: 'Events' })

  await page.keyboard.press('a')
  await editor.drag([
    [0.2, 0.5],
    [0.8, 0.5],
  ])
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('scout')
  await page.getByRole('textbox', { name: 'Team' }).fill('blue')
  await page.keyboard.press('Enter')
  await expectAccessible(page, '.work-area')
  await page.keyboard.press('Control+s')
  await expect.poll(() => levelAt(file).actors).toMatchObject([{ id: 'scout', team: 'blue', goal: { type: 'seek' } }])
  const placed = levelAt(file).actors

  await editor.canvas.focus()
  for (let step = 0; step < 3; step++) await page.keyboard.press('F6')
  await expect(page.getByRole('timer')).toHaveText('0.10 s')
  await expect(page.getByRole('list', { name: 'States' })).toHaveText('1 moving')

  await page.keyboard.press('b')
  await editor.drag([
    [0.5, 0.01],
    [0.5, 0.99],
  ])
  await choose(editor, 'Speed', '8×')
  await page.keyboard.press('F5')
  await expect(events).toContainText('scout is stuck')
  await page.keyboard.press('Control+z')
  await expect(events).toContainText('scout arrived')
  await page.getByText('Traffic', { exact: true }).click()
  await expect(page.getByRole('list', { name: 'Traffic colours' })).toBeVisible()
  await expectAccessible(page, '.work-area')

  await page.keyboard.press('Shift+F5')
  await expect(page.getByRole('list', { name: 'States' })).toBeHidden()
  await page.keyboard.press('Control+s')
  expect(levelAt(file).actors).toEqual(placed)

  // The line's place comes to the middle of the canvas: the last node before the wall.
  await events.getByRole('button', { name: /stuck/ }).click()
  await editor.canvas.hover()
  await expect(page.locator('.status-pointer')).toContainText(/^1[78]\.\d+, 1[45]\./)
})

test('the player of the underwater sample goes where the designer clicks', async ({ launch }) => {
  const editor = await launch({ file: join(PROJECT, 'resources/samples/underwater.navlevel'), size })
  const { page } = editor
  await editor.settled()
  await page.keyboard.press('F5')
  await expect(page.getByRole('button', { name: 'Be the player' })).toHaveAttribute('aria-pressed', 'true')
  await editor.drag([[0.9, 0.8]])
  await editor.drag([[0.095, 0.45]])
  const arrival = page.getByRole('button', { name: /player arrived/ })
  await arrival.click()
  await editor.canvas.hover()
  await expect(page.locator('.status-pointer')).toContainText(/^\d\d(\.\d)?, [23]\d\d/)
  await page.keyboard.press('Shift+F5')
  await expect(page.getByRole('button', { name: 'Brush' })).toHaveAttribute('aria-pressed', 'true')
  await expect(page.getByText('Edited')).toBeHidden()
})

test('a search is watched forward and back, by A* and by Dijkstra', async ({ launch, folder }) => {
  const shapes = [{ type: 'rect', paint: 'barrier', x: 24, y: 8, width: 1, height: 14 }]
  const routes = [{ id: 'east', from: { x: 10.5, y: 15.5 }, to: { x: 30.5, y: 15.5 } }]
  const file = writeYard(folder, {
    width: 41,
    height: 31,
    floors: [{ id: 'terrain', layers: [{ id: 'walls', shapes }] }],
    routes,
  })
  const editor = await launch({ file, size })
  const { page } = editor
  const thisStep = page.getByRole('group', { name: 'This step' })
  const closedCount = async () => parseInt((await page.getByText(/ closed · /).innerText()).replace(',', ''))

  await page.getByRole('tab', { name: 'Search' }).click()
  await page.getByRole('tabpanel').getByRole('button', { name: 'Watch the search' }).click()
  await page.getByRole('button', { name: 'To the first step' }).click()
  await expect(thisStep).toContainText('0 closed · 1 open')
  await expectAccessible(page, '.work-area')
  const first = await marks(editor)
  await page.keyboard.press('.')
  await expect(thisStep).toContainText('1 closed · 8 open')
  await expect.poll(() => marks(editor)).not.toBe(first)

  await editor.menu('search.end')
  await expect(thisStep).toContainText('Found at graph cost 27')
  const byAStar = await closedCount()
  await page.keyboard.press(',')
  await expect(thisStep).toContainText(/Shortcut (\d+) of \1(Refused|Taken): /)
  await page.getByRole('slider', { name: 'Step' }).press('Home')
  await expect.poll(() => marks(editor)).toBe(first)

  await editor.menu('search.end')
  await editor.canvas.hover()
  await expect(page.getByRole('group', { name: 'Pointed node' })).toHaveText(
    'Closed node at 20.5, 15.5 · g 10.00 + h 10.00 = f 20.00 · parent at 19.5, 15.5',
  )
  await choose(editor, 'Method', 'Dijkstra')
  await expect.poll(closedCount).toBeGreaterThan(2 * byAStar)
  await page.getByRole('button', { name: 'Stop watching' }).click()
  await expect(thisStep).toBeHidden()
})

test('an any-angle search shows its portals, and the graph its gap nodes', async ({ launch, folder }) => {
  const wall = (y: number, height: number) => ({ type: 'rect', paint: 'barrier', x: 40, y, width: 3, height })
  const shapes = [
    { type: 'ellipse', paint: 'mud', x: 14, y: 12, width: 18, height: 22 },
    {
      type: 'stroke',
      paint: 'road',
      width: 3,
      points: [
        [48, 10],
        [60, 14],
        [76, 44],
      ],
    },
    wall(0, 17),
    wall(19, 31),
  ]
  const routes = [{ id: 'east', from: { x: 5, y: 30 }, to: { x: 74, y: 46 } }]
  const agents = [{ id: 'cart', radius: 0.8, smooth: 'any-angle' }]
  const file = writeYard(folder, {
    width: 80,
    height: 50,
    floors: [{ id: 'terrain', layers: [{ id: 'paint', shapes }] }],
    routes,
    agents,
  })
  const editor = await launch({ file, size })
  const { page } = editor
  await expect(page.getByRole('row', { name: 'east' })).toContainText('cost')
  await editor.menu('view.showEdges')
  await editor.settled()
  await editor.screenshot('gap-nodes')
  await editor.menu('view.showEdges')

  const thisStep = page.getByRole('group', { name: 'This step' })
  const closedCount = async () => parseInt((await page.getByText(/ closed · /).innerText()).replace(',', ''))
  await editor.menu('search.watch')
  await expect(page.getByRole('button', { name: /Method/ })).toContainText('Portals')
  await page.getByRole('button', { name: 'To the first step' }).click()
  for (let step = 0; step < 40; step++) await page.keyboard.press('.')
  await expect(thisStep).toContainText('40 closed')
  await editor.screenshot('search-portals')
  await editor.menu('search.end')
  await expect(thisStep).toContainText('Found at graph cost')
  const portals = await closedCount()
  await editor.screenshot('search-polished')
  await choose(editor, 'Method', 'A*')
  await expect.poll(closedCount).toBeGreaterThan(5 * portals)
  await editor.screenshot('search-gap-nodes')
})
