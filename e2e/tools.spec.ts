import { expect, test } from './harness/editor'
import { writeYard } from './harness/levels'
import { yardOf } from './harness/yard'

const BARRIER = '#23262f'
const GROUND = '#7d8878'

test('each painting tool works from its key, and shows its cells', async ({ launch, folder }) => {
  const file = writeYard(folder)
  const editor = await launch({ file })
  const { keyboard, mouse } = editor.page
  const yard = yardOf(editor, file)

  await test.step('brush and eraser', async () => {
    await keyboard.press(']')
    await yard.drag([5, 3], [5, 27])
    await yard.expectColour([5.5, 15.5], BARRIER)
    await yard.holding('Shift', () => yard.click([12, 27]))
    await yard.expectColour([9.5, 27.5], BARRIER)
    await keyboard.press('e')
    await yard.click([5, 15])
    await yard.expectColour([5.5, 15.5], GROUND)
    await keyboard.press('b')
    await yard.click([5, 8], { button: 'right' })
    await yard.expectColour([5.5, 8.5], GROUND)
  })

  await test.step('Esc leaves no trace, and undo is named', async () => {
    await yard.moveTo([20, 5])
    await mouse.down()
    await yard.moveTo([30, 5])
    await yard.expectColour([25.5, 5.5], BARRIER)
    await keyboard.press('Escape')
    await mouse.up()
    await yard.expectColour([25.5, 5.5], GROUND)
    await editor.page.getByRole('button', { name: 'Undo Erase' }).click()
    await yard.expectColour([5.5, 8.5], BARRIER)
    await keyboard.press('Control+Shift+Z')
    await yard.expectColour([5.5, 8.5], GROUND)
  })

  await test.step('rectangle, ellipse, polygon, fill and picker', async () => {
    await yard.keys('Shift+S', '3', 'r')
    await yard.drag([10, 4], [16, 9])
    await yard.keys('4', 'o')
    await yard.holding('Shift', () => yard.drag([20, 4], [28, 6]))
    await yard.keys('1', 'p')
    for (const corner of [
      [20, 16],
      [34, 16],
      [34, 26],
      [25, 28],
    ] as const)
      await yard.click(corner)
    await yard.keys('Backspace', 'Enter', '5', 'g')
    await yard.click([12, 6])
    await keyboard.press('i')
    await yard.click([24, 8])
    await expect(editor.page.getByRole('radio', { name: 'road' })).toBeChecked()
    await expect(editor.page.getByText(/^24\.0, 8\.0 · road · cost 0\.6$/)).toBeVisible()
  })

  const [regions, barriers] = (await yard.saved()).floors[0].layers
  expect(regions.shapes).toMatchObject([
    { type: 'rect', paint: 'water', x: 10, y: 4, width: 6, height: 5 },
    { type: 'ellipse', paint: 'road', x: 20, y: 4, width: 8, height: 8 },
    { type: 'tiles', x: 10, y: 4, legend: { '#': 'mud' } },
  ])
  expect(barriers.shapes).toMatchObject([
    ...['barrier', 'erase', 'erase', 'barrier'].map((paint) => ({ type: 'stroke', paint, width: 3 })),
    {
      type: 'polygon',
      points: [
        [20, 16],
        [34, 16],
        [34, 26],
      ],
    },
  ])
})

test('the select tool, the inspector and the camera', async ({ launch, folder }) => {
  const house = { type: 'rect', paint: 'barrier', x: 10, y: 10, width: 6, height: 4 }
  const file = writeYard(folder, { floors: [{ id: 'terrain', layers: [{ id: 'barriers', shapes: [house] }] }] })
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)

  await yard.keys('v', 'Shift+S')
  await yard.drag([12, 12], [14, 13])
  await yard.drag([18, 15], [20, 17])
  await yard.keys('ArrowLeft')
  await expect(yard.field('X')).toHaveValue('11')
  await expect(yard.field('Height')).toHaveValue('6')
  await yard.type('Width', '7.25')
  await yard.click([13, 13], { button: 'right' })
  await page.getByRole('menuitem', { name: 'Duplicate' }).click()
  await yard.moveTo([30.6, 23])
  await yard.keys('3', 'Control+C', 'Delete', 'Control+V')
  await yard.drag([2, 2], [38, 28])
  await expect(page.getByText('2 selected')).toBeVisible()
  expect((await yard.saved()).floors[0].layers).toEqual([
    { id: 'regions', shapes: [{ ...house, paint: 'water', x: 27, y: 20, width: 7.25, height: 6 }] },
    { id: 'barriers', shapes: [{ ...house, x: 11, y: 11, width: 7.25, height: 6 }] },
  ])

  const place = page.locator('.pointer-place')
  await yard.moveTo([8, 8])
  await page.mouse.wheel(0, -360)
  // At twice the size, the pointer's ten cells are five.
  await yard.moveTo([18, 8])
  await expect(place).toContainText('13.0, 8.0')
  await yard.holding('Space', () => yard.drag([18, 8], [22, 12]))
  await expect(place).toContainText('13.0, 8.0')
  await yard.keys('Control+G')
  await yard.type('Position', '(31, 22)')
  await yard.moveTo([20, 15])
  await expect(place).toContainText('31.0, 22.0 · water')
  await yard.keys('f')
  await yard.moveTo([8, 8])
  await expect(place).toContainText('8.0, 8.0')
})

test('builds a second storey, links it, routes to it, and shuts a door on the way', async ({ launch, folder }) => {
  const file = writeYard(folder)
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)

  await yard.tab('Level')
  await yard.press('Add floor')
  await yard.type('Floor name', 'loft')
  await yard.type('Elevation', '3')
  await editor.canvas.focus()
  await yard.keys('Shift+S', 'r')
  await yard.drag([20, 10], [36, 14])
  await yard.keys('PageDown', 't')
  await yard.click([5.5, 12.5])
  await yard.keys('PageUp')
  await yard.click([34.5, 12.5])
  await expect(yard.routes).toContainText('No route')

  await yard.keys('PageDown', 'l')
  await yard.click([18.5, 12.5])
  await yard.keys('PageUp')
  await yard.click([22.5, 12.5])
  // 13 on the ground, stairs 4 long and 3 high, and 12 in the loft.
  await expect(yard.routes).toContainText('cost 30 · length 30')
  await expect(page.getByText('Lowest 0 · highest 3 · climbs 3')).toBeAttached()
  await yard.type('Cost', '0')
  await expect(yard.routes).toContainText('cost 25 · length 30')
  await page.getByText('One way').click()
  await yard.press('Swap the ends')
  await expect(yard.routes).toContainText('No route')
  await yard.press('Swap the ends')

  await yard.keys('d')
  await yard.drag([28, 9], [29, 15])
  await expect(yard.routes).toContainText('No route')
  await yard.click([28.5, 11])
  await expect(yard.routes).toContainText('cost 25')

  expect(await yard.saved()).toMatchObject({
    floors: [{ id: 'terrain' }, { id: 'loft', base: 'barrier', elevation: 3 }],
    links: [{ from: { x: 18.5 }, to: { x: 22.5, floor: 'loft' }, cost: 0, oneWay: true }],
    doors: [{ floor: 'loft', open: true }],
  })
})

test('repaints after strokes exactly what it would paint afresh', async ({ launch, folder }) => {
  const file = writeYard(folder, { cellSize: 0.25, nodeSpacing: 2, agents: [{ id: 'cart', radius: 0.9 }] })
  const editor = await launch({ file })
  const yard = yardOf(editor, file)
  const ground = editor.canvas.locator('canvas').first()
  /** The ground's pixels, once they stay the same for some frames. */
  const still = async (before?: string): Promise<string> => {
    await editor.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame)
    })
    await editor.settled()
    const now = await ground.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
    return now === before ? now : still(now)
  }
  await yard.keys('Shift+G', 'Shift+N')
  const empty = await still()
  await yard.drag([3, 4], [37, 22])
  await yard.keys('3', 'o')
  await yard.drag([12, 3], [30, 27])
  await yard.keys('e')
  await yard.drag([20, 2], [18, 28])
  const repainted = await still()
  await yard.keys('+')
  await still()
  await yard.keys('f')
  expect(repainted === empty).toBe(false)
  await expect.poll(async () => repainted === (await still())).toBe(true)
})
