import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { drawCells } from '../shared/formats/testing/imported'
import { SAMPLE_FILES, tileLayer, tmx } from '../shared/formats/testing/sample-files'
import { readLevel } from '../shared/level/read'
import { expectAccessible } from './harness/accessibility'
import { expect, test } from './harness/editor'
import { writeYard } from './harness/levels'

const row = (text: string) => text.padEnd(12, '.')
const yard = (walls: string[]) =>
  tmx(
    12,
    9,
    [
      tileLayer('Ground', Array(9).fill('1'.repeat(12))),
      tileLayer(
        'Walls',
        Array.from({ length: 9 }, (_, index) => row(walls[index] ?? '')).map((each) => each.replaceAll('#', '2')),
      ),
      tileLayer('Puddles', [...Array(8).fill(row('')), row('11')]),
    ].join('\n'),
  )

test('imports a Tiled map, and follows its changes under the paint', async ({ launch, folder }) => {
  const [source, saved] = [join(folder, 'yard.tmx'), join(folder, 'yard.navlevel')]
  for (const name of ['tiles.tsx', 'tiles.png', 'post.tx']) writeFileSync(join(folder, name), SAMPLE_FILES[name])
  writeFileSync(source, yard(['###']))
  const editor = await launch({ size: [1280, 720] })
  const { page } = editor
  await editor.settled()
  const savedCells = async () => {
    await expect(page).toHaveTitle(/^●/)
    await editor.menu('file.save')
    await expect(page).toHaveTitle('yard.navlevel – Navpaint')
    return drawCells(readLevel(readFileSync(saved, 'utf8')))
  }
  const choosePaint = async (thing: string, paint: string) => {
    await page.getByRole('button', { name: `Paint for ${thing}` }).click()
    await page.getByRole('option', { name: paint, exact: true }).click()
  }

  await test.step('a map of another orientation is refused by name', async () => {
    writeFileSync(join(folder, 'skew.tmx'), yard([]).replace('orthogonal', 'oblique'))
    await editor.answerDialog(join(folder, 'skew.tmx'))
    await editor.menu('file.import')
    await expect(page.getByRole('alertdialog')).toContainText('skew.tmx: orientation: "oblique" is not supported')
    await page.getByRole('button', { name: 'OK', exact: true }).click()
  })

  await test.step('the dialog guesses, and takes another paint', async () => {
    await editor.answerDialog(source)
    await editor.menu('file.import')
    const dialog = page.getByRole('dialog', { name: 'Import yard.tmx' })
    await expect(dialog.getByRole('button', { name: 'Paint for Walls' })).toHaveText('barrier')
    await expect(dialog.getByLabel('Agent radius')).toHaveAttribute('placeholder', '3.2')
    await choosePaint('Puddles', 'mud')
    await expect(dialog.getByRole('progressbar')).toBeHidden()
    await expect(dialog).toBeInViewport({ ratio: 0.99 })
    await editor.screenshot('import')
    await expectAccessible(page, '.modal')
    await dialog.getByRole('button', { name: 'Import', exact: true }).click()
    await expect(page).toHaveTitle('● yard – Navpaint')
  })

  await page.keyboard.press('b')
  await editor.drag([
    [0.45, 0.5],
    [0.55, 0.5],
  ])
  await editor.answerDialog(saved)
  const painted = await savedCells()
  expect([painted[0], painted[8]]).toEqual([row('###'), row('%%')])
  expect(painted[4]).toContain('#')
  const withWall = painted.with(1, row('..######'))

  await test.step('a new wall waits for the gesture, and no undo takes it back', async () => {
    await editor.drag(
      [
        [0.45, 0.7],
        [0.55, 0.7],
      ],
      { release: false },
    )
    writeFileSync(source, yard(['###', '..######']))
    // Only time can show that the refresh has not ended the gesture: Esc must still take the stroke back.
    await page.waitForTimeout(1000)
    await page.keyboard.press('Escape')
    await page.mouse.up()
    await expect(page.getByText('The imported layers now match their source.')).toBeVisible()
    expect(await savedCells()).toEqual(withWall)
    await editor.screenshot('import-refreshed')
    await page.keyboard.press('Control+Z')
    expect((await savedCells()).slice(0, 5)).toEqual([...withWall.slice(0, 2), row(''), row(''), row('')])
    await page.keyboard.press('Control+Shift+Z')
  })

  await test.step('a half-written source changes nothing', async () => {
    writeFileSync(source, yard([]).slice(0, 300))
    await expect(page.getByText(/yard\.tmx.*the imported layers stay as they were/).first()).toBeVisible()
    expect(await savedCells()).toEqual(withWall)
  })

  await test.step('a renamed layer is mapped anew', async () => {
    writeFileSync(source, yard(['###', '..######']).replace('Puddles', 'Pools'))
    await expect(page.getByText(/"Puddles" is no longer there/)).toBeVisible()
    await editor.menu('file.changeMapping')
    await choosePaint('Pools', 'water')
    await page.getByRole('button', { name: 'Apply' }).click()
    expect(await savedCells()).toEqual(withWall.with(8, row('~~')))
  })

  await test.step('the eraser offers to paint ground over an imported wall', async () => {
    await page.keyboard.press('e')
    await editor.drag([
      [0.5, 0.3],
      [0.5, 0.03],
    ])
    await page.getByRole('button', { name: 'Paint ground over it' }).click()
    expect((await savedCells())[1]).toMatch(/^\.\.#+\.+#*\.{4}$/)
  })
})

test('a route follows a heightmap that changes on disk', async ({ launch, folder }) => {
  const ramp = (top: number) => Buffer.from([...Buffer.from('P5 2 2 255\n'), 0, top, 0, top])
  writeFileSync(join(folder, 'ramp.pgm'), ramp(0))
  const floors = [{ id: 'terrain', heightmap: { file: 'ramp.pgm', min: 0, max: 15 } }]
  const routes = [{ id: 'up', from: { x: 2.5, y: 2.5 }, to: { x: 14.5, y: 2.5 } }]
  const level = { format: 'navpaint-level', version: 1, width: 20, height: 5, floors, routes }
  writeFileSync(join(folder, 'ramp.navlevel'), JSON.stringify(level))
  const { page } = await launch({ file: join(folder, 'ramp.navlevel') })
  await expect(page.getByText(/cost 12\b/i).first()).toBeVisible()
  writeFileSync(join(folder, 'ramp.pgm'), ramp(255))
  await expect(page.getByText(/cost 15\b/i).first()).toBeVisible()
  await expect(page).toHaveTitle('ramp.navlevel – Navpaint')
})

test('a long import shows its progress, and cancelling it leaves the open level', async ({ launch, folder }) => {
  const [large, small] = [join(folder, 'large.pgm'), join(folder, 'small.pgm')]
  const mask = (side: number) =>
    Buffer.concat([Buffer.from(`P5 ${side} ${side} 255\n`), Buffer.alloc(side * side, 255)])
  writeFileSync(large, mask(8192))
  writeFileSync(small, mask(8))
  const editor = await launch({ file: writeYard(folder) })
  const { page } = editor
  const dialog = page.getByRole('dialog')
  await editor.answerDialog(large)
  await editor.menu('file.import')
  await expect(dialog.getByRole('progressbar')).toBeAttached()
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await expect(page.getByRole('progressbar')).toBeHidden()
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')

  await editor.answerDialog(small)
  await editor.menu('file.import')
  await expect(dialog).toContainText('8 × 8 cells')
})
