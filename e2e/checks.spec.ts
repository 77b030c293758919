import { expectAccessible } from './harness/accessibility'
import { expect, test, type Editor } from './harness/editor'
import { levelAt, writeYard } from './harness/levels'

const rect = (paint: string, x: number, y: number, width: number, height: number) => {
  return { type: 'rect', paint, x, y, width, height }
}
const floorOf = (...shapes: object[]) => [{ id: 'terrain', layers: [{ id: 'barriers', shapes }] }]
const supplies = { id: 'supplies', from: { x: 5, y: 15 }, to: { x: 35, y: 15 } }

/** The colour on screen at a fraction of the canvas. */
async function colourAt({ app, canvas }: Editor, x: number, y: number) {
  const box = (await canvas.boundingBox())!
  const place = { x: Math.round(box.x + x * box.width), y: Math.round(box.y + y * box.height), width: 1, height: 1 }
  const [blue, green, red] = await app.evaluate(async ({ BrowserWindow }, place) => {
    return [...(await BrowserWindow.getAllWindows()[0].capturePage(place)).toBitmap()]
  }, place)
  return { red, green, blue }
}

test('a route test turns red under the brush, says why, and turns green again', async ({ folder, launch }) => {
  const floors = floorOf(rect('barrier', 19, 0, 2, 13), rect('barrier', 19, 17, 2, 5), rect('barrier', 19, 23, 2, 7))
  const editor = await launch({
    file: writeYard(folder, {
      floors,
      agents: [
        { id: 'cart', radius: 0.8 },
        { id: 'wagon', radius: 2.5 },
      ],
      routes: [supplies],
    }),
  })
  const { page } = editor
  const row = page.getByRole('row', { name: 'supplies' })
  await expect(row.getByRole('img', { name: 'passes' })).toBeVisible()

  await page.keyboard.press('b')
  await editor.drag(
    [
      [0.5, 0.4],
      [0.5, 0.6],
    ],
    { release: false },
  )
  await expect(row.getByRole('img', { name: 'fails' })).toBeVisible()
  await expect(row).toContainText('This gap is 1.0 wide; cart needs 1.6')
  await page.mouse.up()
  await expect(page.getByRole('tab', { name: 'Problems 1' })).toBeVisible()
  await editor.screenshot('checks-narrow')

  await page.keyboard.press('Control+z')
  await expect(row.getByRole('img', { name: 'passes' })).toBeVisible()
  await page.getByRole('textbox', { name: 'Top cost' }).fill('25')
  await page.keyboard.press('Enter')
  await expect(row).toContainText('Costs 30.0, more than 25.0')

  await page.getByRole('button', { name: 'Compare all agents' }).click()
  const wagon = page.getByRole('row', { name: 'wagon' })
  await expect(wagon).toContainText('This gap is 4.0 wide; wagon needs 5.0')
  await wagon.getByRole('button', { name: 'Show where' }).click()
  await editor.screenshot('checks-compare')
})

test('the Problems panel leads to a pocket and a missed gap, and mends both', async ({ folder, launch }) => {
  const wall = [rect('barrier', 19, 0, 2, 15), rect('barrier', 19, 17, 2, 13)]
  const floors = floorOf(...wall, rect('barrier', 26, 2, 10, 8), rect('ground', 28, 4, 6, 4))
  const file = writeYard(folder, { floors, nodeSpacing: 2, agents: [{ id: 'cart', radius: 0.8 }], routes: [supplies] })
  const editor = await launch({ file })
  const { page } = editor
  await page.getByRole('tab', { name: 'Problems 2' }).click()
  const panel = page.getByRole('tabpanel', { name: 'Problems' })
  await editor.screenshot('checks-problems')
  await expectAccessible(page)

  await editor.menu('analysis.islands')
  await panel.getByRole('button', { name: 'A sealed pocket of 24.0' }).click()
  // The pocket is now in the middle of the canvas, in the colour of an island that is cut off.
  await expect.poll(async () => (await colourAt(editor, 0.5, 0.46)).red).toBeGreaterThan(200)
  await editor.screenshot('checks-islands')
  await panel.getByRole('button', { name: 'Fill with barrier' }).click()
  await expect(panel).not.toContainText('sealed pocket')
  await expect.poll(async () => (await colourAt(editor, 0.5, 0.46)).red).toBeLessThan(60)

  await panel.getByRole('button', { name: 'Use node spacing 1' }).click()
  await expect(panel).toContainText('No failing routes or warnings')
  await page.keyboard.press('Control+s')
  await expect.poll(() => levelAt(file).nodeSpacing).toBe(1)
})

test('a large level gets its cause, costs and clearance too', async ({ folder, launch }) => {
  const floors = floorOf(rect('barrier', 19.9, 0, 0.2, 14), rect('barrier', 19.9, 15, 0.2, 15))
  const fields = { floors, cellSize: 0.08, agents: [{ id: 'cart', radius: 0.8 }], routes: [supplies] }
  const editor = await launch({ file: writeYard(folder, fields) })
  const { page } = editor
  await expect(page.getByRole('row', { name: 'supplies' })).toContainText('This gap is 0.96 wide; cart needs 1.6')

  const yellowness = async (x: number, y: number) => {
    const { red, blue } = await colourAt(editor, x, y)
    return red - blue
  }
  await page.keyboard.press('c')
  await editor.drag([[0.75, 0.6]])
  await expect.poll(() => yellowness(0.75, 0.63)).toBeGreaterThan(60)
  expect(await yellowness(0.25, 0.63)).toBeLessThan(20)
  await page.getByRole('textbox', { name: 'Budget' }).fill('0.5')
  await page.keyboard.press('Enter')
  await expect.poll(() => yellowness(0.75, 0.63)).toBeLessThan(20)

  await editor.menu('analysis.clearance')
  await expect(page.getByText('Too tight for cart')).toBeVisible()
  await expect.poll(() => yellowness(0.51, 0.3)).toBeGreaterThan(100)
})
