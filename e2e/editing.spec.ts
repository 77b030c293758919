import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SAMPLE_FILES } from '../shared/formats/testing/sample-files'
import { expect, test } from './harness/editor'
import { writeYard } from './harness/levels'
import { yardOf } from './harness/yard'

const rect = (paint: string, x: number, y: number, width: number, height: number) => ({
  type: 'rect',
  paint,
  x,
  y,
  width,
  height,
})
const [BARRIER, GROUND] = ['#23262f', '#7d8878']

test('a doorway goes with its wall, and Save in the middle of a shape leaves out the pointer', async ({
  launch,
  folder,
}) => {
  const shapes = [rect('barrier', 5, 2, 3, 20), rect('barrier', 30, 2, 3, 20)]
  const file = writeYard(folder, { floors: [{ id: 'terrain', layers: [{ id: 'barriers', shapes }] }] })
  const editor = await launch({ file })
  const yard = yardOf(editor, file)
  await yard.keys('Shift+S', 'e')
  await yard.drag([3, 10], [10, 10])
  await yard.keys('v')
  await yard.drag([6.5, 16], [16.5, 16])
  await yard.drag([31.5, 16], [6.5, 16])
  await yard.expectColour([16.5, 10.5], GROUND)
  await yard.expectColour([16.5, 14.5], BARRIER)
  await yard.expectColour([6.5, 10.5], BARRIER)
  await yard.click([16.5, 16])
  await editor.screenshot('erased-wall')
  await yard.type('Width', '7')
  await yard.expectColour([21.5, 14.5], BARRIER)
  await yard.expectColour([21.5, 10.5], GROUND)
  await yard.type('Width', '3')
  await yard.press('Restore erased parts')
  await yard.expectColour([16.5, 10.5], BARRIER)

  await editor.canvas.focus()
  await yard.keys('p')
  for (const corner of [
    [22, 4],
    [28, 4],
    [28, 9],
  ] as const)
    await yard.click(corner)
  await yard.moveTo([22, 14])
  expect((await yard.saved()).floors[0].layers[0].shapes.at(-1)).toMatchObject({ points: { length: 3 } })
  await yard.click([22, 20])
  await yard.keys('Escape', 'Control+Z', 't')
  await yard.click([22, 20])
  await yard.moveTo([30, 25])
  expect((await yard.saved()).routes).toEqual([])
})

test('deleting says what goes too, and areas keep their looks', async ({ launch, folder }) => {
  const at = { x: 2, y: 2 }
  const file = writeYard(folder, {
    agents: [{ id: 'ant' }, { id: 'bee' }],
    floors: [
      {
        id: 'low',
        layers: [{ id: 'kept', locked: true, shapes: [rect('water', 10, 10, 9, 9), rect('mud', 22, 10, 9, 9)] }],
      },
      { id: 'high', elevation: 4 },
    ],
    routes: [{ id: 'up', from: at, to: { ...at, floor: 'high' } }],
    links: [{ id: 'stairs', from: at, to: { ...at, floor: 'high' }, agents: ['ant'] }],
    actors: [{ id: 'one', at }],
  })
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)
  const question = page.getByRole('alertdialog')
  const swatch = (paint: string) =>
    page
      .getByRole('radio', { name: paint })
      .locator('canvas')
      .evaluate((each: HTMLCanvasElement) => each.toDataURL())

  const looks = [await swatch('water'), await swatch('mud')]
  await yard.type('Name of water', 'sea')
  await yard.press('Delete road')
  await yard.press('Delete')
  await expect(page.getByRole('radio', { name: 'road' })).toBeHidden()
  expect([await swatch('sea'), await swatch('mud')]).toEqual(looks)

  await yard.tab('Layers')
  await yard.tap(page.getByRole('row', { name: 'kept' }).getByText('kept'))
  await expect(page.getByRole('button', { name: 'Delete layer' })).toBeDisabled()

  await yard.tab('Agents')
  await yard.press('Delete agent')
  await expect(question).toContainText('1 route and 1 actor will pass to "bee".\n1 link will be left for no agent.')
  await yard.press('Cancel')
  await yard.tab('Level')
  await yard.press('Delete floor')
  await expect(question).toContainText('2 shapes, 1 route, 1 link, and 1 actor will go with it.')
  await editor.screenshot('delete-floor')
  await yard.press('Delete')
  expect(await yard.saved()).toMatchObject({ agents: { length: 2 }, floors: [{ id: 'high' }], routes: [] })
})

test('an image that is chosen after Resize covers the level as it is now', async ({ launch, folder }) => {
  for (const name of ['mask.png', 'tiles.png']) writeFileSync(join(folder, name), SAMPLE_FILES[name])
  const background = { file: 'mask.png', box: { x: 0, y: 0, width: 10, height: 10 }, opacity: 0.5 }
  const file = writeYard(folder, { floors: [{ id: 'terrain', background }] })
  const editor = await launch({ file })
  const yard = yardOf(editor, file)
  await yard.tab('Level')
  await editor.answerDialog(join(folder, 'tiles.png'))
  await yard.press('Choose terrain image: mask.png')
  await expect(editor.page).toHaveTitle(/^●/)
  expect((await yard.saved()).floors[0].background).toEqual({ file: 'tiles.png', opacity: 0.5 })
})

test('a click shuts a door that an actor opened, and leaves the level alone', async ({ launch, folder }) => {
  const file = writeYard(folder, {
    agents: [{ id: 'ant', speed: 20 }],
    doors: [{ id: 'gate', open: false, openedBy: ['ant'], shape: { type: 'rect', x: 20, y: 0, width: 2, height: 30 } }],
    actors: [{ id: 'one', at: { x: 15, y: 5 }, goal: { type: 'seek', to: { x: 26, y: 5 } } }],
  })
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)
  await yard.keys('F5')
  await expect(page.getByRole('list', { name: 'Events' })).toContainText('one arrived')
  await yard.keys('d')
  await yard.click([21, 20])
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')
  // Shut again in the playtest too, it takes the next click as any shut door does.
  await yard.click([21, 20])
  await expect(page).toHaveTitle(/^●/)
})

test('an area that is deleted as barrier becomes walls that no paint cuts', async ({ launch, folder }) => {
  const layers = [{ id: 'regions', shapes: [rect('mud', 10, 2, 3, 20)] }]
  const editor = await launch({ file: writeYard(folder, { floors: [{ id: 'terrain', layers }] }) })
  const yard = yardOf(editor, '')
  await yard.press('Delete mud')
  await yard.choose('Its paint becomes', 'barrier')
  await yard.press('Delete')
  await editor.canvas.focus()
  await yard.keys('3')
  await yard.drag([5, 10], [20, 10])
  await expect.poll(() => yard.colourAt([18.5, 10.5])).not.toBe(GROUND)
  await yard.expectColour([11.5, 10.5], BARRIER)
})
