import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { encode } from 'fast-png'
import { expectAccessible } from './harness/accessibility'
import { expect, test } from './harness/editor'
import { writeYard } from './harness/levels'
import { yardOf } from './harness/yard'

const size: [number, number] = [1280, 720]
const band = (paint: string, x: number, width: number) => ({ type: 'rect', paint, x, y: 0, width, height: 30 })
/** The route is 30 long, and 10 of that is a river from edge to edge. */
const RIVER = {
  floors: [{ id: 'terrain', layers: [{ id: 'regions', shapes: [band('water', 15, 10)] }, { id: 'barriers' }] }],
  routes: [{ id: 'crossing', from: { x: 5.5, y: 15.5 }, to: { x: 35.5, y: 15.5 } }],
}

test('routes follow the areas and the agents', async ({ launch, folder }) => {
  const file = writeYard(folder, RIVER)
  const editor = await launch({ file, size })
  const { page } = editor
  const yard = yardOf(editor, file)

  await test.step('routes', async () => {
    await expect(yard.routes).toContainText('cost 37 · length 30 · 31 → 2')
    await expect(yard.routes).toContainText('12.3 s')
    await expect(page.getByRole('table', { name: 'Cost by area' }).getByRole('row')).toHaveText([
      /Area/,
      'ground202054%',
      'water101746%',
    ])
    await yard.type('Top cost', '50')
    await page.getByRole('group', { name: 'Must avoid' }).getByText('mud').click()
  })

  await test.step('a cost is dragged while the route follows, as one undo step', async () => {
    await page.getByRole('group', { name: 'water', exact: true }).locator('.slider-thumb').hover()
    await page.mouse.down()
    await page.mouse.move(1270, 160, { steps: 4 })
    await expect(yard.routes).toContainText('cost 80')
    await page.mouse.up()
    await yard.press('Undo Change cost')
    await expect(yard.routes).toContainText('cost 37')
  })

  await test.step('Esc takes a typed number back, and gives the keys to the tools', async () => {
    await yard.field('Cost of water').fill('5')
    await yard.keys('Escape')
    await expect(page.getByRole('application')).toBeFocused()
    await expect(yard.field('Cost of water')).toHaveValue('1.7')
  })

  await test.step('areas', async () => {
    await yard.type('Name of water', 'road')
    await expect(page.getByText('the name "road" is taken')).toBeVisible()
    await yard.type('Name of water', 'river')
    await yard.type('Cost of river', '2')
    await yard.press('Colour of ground')
    await yard.type('Hex', '406080')
    await yard.keys('Escape')
    await yard.expectColour([3.5, 3.5], '#406080')
    await yard.press('Add area')
    await yard.press('Delete river')
    await yard.choose('Its paint becomes', 'mud')
    await yard.press('Delete')
    await expect(yard.routes).toContainText('cost 50')
    await expectAccessible(page)
  })

  await test.step('agents', async () => {
    await yard.tab('Agents')
    await yard.press('Costs, speeds and forbidden areas')
    await yard.type('Cost of mud for default', '1.5')
    await yard.press('Add agent')
    await yard.type('Agent’s name', 'cart')
    await yard.type('Radius', '1')
    // The margin from the level's edge.
    await expect.poll(() => yard.colourAt([0.5, 3.5])).not.toBe('#406080')
    await yard.choose('Smoothing', 'Off')
    await page.locator('label', { has: page.getByRole('checkbox', { name: 'Forbid mud for cart' }) }).click()
    await yard.press('Compare all agents')
    await expect(page.getByRole('table', { name: 'All agents' }).getByRole('row')).toHaveText([
      /Agent/,
      'default353011.7',
      /^cart.*forbidden/,
    ])
    await expectAccessible(page, '.work-area')
  })

  expect(await yard.saved()).toMatchObject({
    areas: [{ id: 'ground', color: '#406080' }, { id: 'road' }, { id: 'mud' }, { cost: 2 }],
    agents: [{ costs: { mud: 1.5 } }, { id: 'cart', radius: 1, smooth: 'off', forbidden: ['mud'] }],
    routes: [{ expect: { maxCost: 50, avoid: ['mud'] } }],
  })
})

test('layers, view switches and level settings', async ({ launch, folder }) => {
  const file = writeYard(folder, RIVER)
  const editor = await launch({ file, size })
  const { page } = editor
  const yard = yardOf(editor, file)
  const ground = '#7d8878'

  await test.step('a hidden layer still counts, and a disabled one does not', async () => {
    await yard.tab('Layers')
    await yard.press('Hide regions')
    await yard.expectColour([20.5, 5.5], ground)
    await expect(yard.routes).toContainText('cost 37')
    await yard.press('Hide regions')
    await yard.press('Disable regions')
    await expect(yard.routes).toContainText('cost 30')
    await yard.press('Disable regions')
    await yard.press('Lock barriers')
    await yard.click([8, 5])
    await expect(page.getByText('The layer "barriers" is locked')).toBeVisible()
  })

  await test.step('paint goes to the picked layer, and layers are reordered', async () => {
    await yard.press('Add layer')
    await yard.type('Name', 'bridge')
    await page.getByRole('radio', { name: 'ground' }).click()
    await yard.drag([14, 15.5], [26, 15.5])
    await expect(yard.routes).toContainText('cost 30')
    await yard.press('Move layer down')
    const layers = page.getByRole('grid', { name: 'Layers' }).getByRole('row')
    await expect(layers).toHaveText([/barriers/, /bridge/, /regions/])
    await layers
      .nth(2)
      .dragTo(layers.nth(0), { sourcePosition: { x: 60, y: 12 }, targetPosition: { x: 60, y: 22 }, steps: 5 })
    await expect(yard.routes).toContainText('cost 37')
    await expectAccessible(page, '.work-area')
  })

  await test.step('the graph is drawn, with water orange', async () => {
    await yard.press('Node boxes')
    const redOverBlue = async () => {
      const colour = parseInt((await yard.colourAt([20.5, 5.5])).slice(1), 16)
      return (colour >> 16) - (colour & 255)
    }
    await expect.poll(redOverBlue).toBeGreaterThan(30)
    await yard.press('Node boxes')
    await yard.expectColour([5.5, 5.5], ground)
    await yard.press('Graph edges')
    await expect.poll(() => yard.colourAt([5.5, 5.5])).not.toBe(ground)
  })

  await test.step('heights and size', async () => {
    const ramp = join(folder, 'ramp.png')
    writeFileSync(ramp, encode({ width: 2, height: 1, data: Uint8Array.of(0, 255), channels: 1 }))
    await yard.tab('Level')
    await editor.answerDialog(ramp)
    await yard.press('Choose heightmap')
    await yard.type('White is at', '30')
    await expect(yard.routes).toContainText('length 37.5')
    await yard.press('Choose terrain image')
    await page.getByRole('slider', { name: 'Opacity' }).press('ArrowLeft')
    await yard.choose('Neighbours', '4')
    await yard.press('Resize…')
    await yard.field('Width').fill('50')
    await yard.press('Right')
    await expectAccessible(page, '.modal')
    await yard.press('Resize')
    await expectAccessible(page, '.work-area')
  })

  const box = { x: 0, y: 0, width: 40, height: 30 }
  expect(await yard.saved()).toMatchObject({
    origin: { x: -10, y: 0 },
    width: 50,
    neighbours: 4,
    floors: [
      {
        background: { file: 'ramp.png', opacity: 0.95, box },
        heightmap: { file: 'ramp.png', max: 30, box },
        layers: [{ id: 'bridge' }, { id: 'regions' }, { id: 'barriers', locked: true }],
      },
    ],
  })
})
