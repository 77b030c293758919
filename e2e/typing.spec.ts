import { execFileSync, spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SAMPLE_FILES } from '../shared/formats/testing/sample-files'
import { expect, test } from './harness/editor'
import { levelAt, writeYard } from './harness/levels'
import { yardOf } from './harness/yard'

const ends = (y: number) => ({ from: { x: 1.5, y }, to: { x: 31.5, y: y + 11 } })
const PAIRS = {
  agents: [{ id: 'ant' }, { id: 'bee' }],
  floors: [{ id: 'low' }, { id: 'high', elevation: 4 }],
  routes: [
    { id: 'north', ...ends(1.5) },
    { id: 'south', ...ends(15.5) },
  ],
}

test('what is typed goes to the thing that it was typed for', async ({ launch, folder }) => {
  const file = writeYard(folder, PAIRS)
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)
  const tapRow = (name: string) => yard.tap(page.getByRole('row', { name }))

  await yard.tab('Agents')
  await yard.begin('Speed', '9')
  await tapRow('bee')
  await expect(yard.field('Speed')).not.toHaveValue('9')
  await yard.begin('Agent’s name', 'wasp')
  await tapRow('ant')
  await yard.begin('Radius', '0,25')
  await yard.tab('Level')
  await yard.begin('Floor name', 'cellar')
  await tapRow('high')
  await yard.begin('Top cost', '1e3')
  await tapRow('south')
  await yard.begin('Elevation', '6')
  await editor.menu('file.save')
  await expect
    .poll(() => levelAt(file))
    .toMatchObject({
      agents: [
        { id: 'ant', speed: 9, radius: 0.25 },
        { id: 'wasp', radius: 0 },
      ],
      floors: [
        { id: 'cellar', elevation: 0 },
        { id: 'high', elevation: 6 },
      ],
      routes: [{ expect: { maxCost: 1000 } }, expect.not.objectContaining({ expect: expect.anything() })],
    })

  await test.step('the cost that is shown passes as the top cost', async () => {
    const row = page.getByRole('row', { name: 'south' })
    const shown = /cost ([\d.]+)/.exec((await row.textContent())!)![1]
    expect(Math.hypot(30, 11)).toBeCloseTo(31.953, 3)
    await yard.type('Top cost', '31.9')
    await expect(row.getByRole('img', { name: 'fails' })).toBeVisible()
    await yard.type('Top cost', shown)
    await expect(row.getByRole('img', { name: 'passes' })).toBeVisible()
    await yard.saved()
  })

  await yard.begin('Elevation', '7')
  await editor.closeWindow()
  await yard
    .tap(page.getByRole('alertdialog').getByRole('button', { name: 'Save', exact: true }))
    .catch(() => undefined)
  await editor.exited
  expect(levelAt(file).floors[1].elevation).toBe(7)
})

test('a number that cannot be taken is refused beside its field', async ({ launch, folder }) => {
  const file = writeYard(folder)
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)
  const cost = yard.field('Cost of water')

  for (const [text, refusal] of [
    ['0', 'Must be more than 0'],
    ['1,000', 'Type 1000 or 1.000'],
    ['2x', 'Type a number, such as 1.5'],
    ['1e40', /^Must be at most/],
  ] as const) {
    await yard.begin('Cost of water', text)
    await yard.keys('Enter')
    await expect(cost).toHaveAccessibleDescription(refusal)
    await expect(cost).toBeFocused()
  }
  await editor.screenshot('refused-number')
  await yard.keys('Escape')
  await expect(cost).toHaveValue('1.7')
  await yard.begin('Cost of water', '-1')
  await yard.keys('Tab')
  await expect(cost).toHaveValue('1.7')
  await expect(cost).toHaveAccessibleDescription('Must be more than 0')
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')

  await test.step('and a dialog waits for it to be put right', async () => {
    await editor.menu('file.new')
    await yard.begin('Width', 'wide')
    await yard.keys('Enter', 'Tab')
    await expect(page.getByRole('button', { name: 'Create' })).toBeDisabled()
    await yard.begin('Width', '12')
    await yard.press('Create')
    await expect(page.getByRole('contentinfo')).toContainText('960 nodes')
  })
})

test('the import dialog keeps its mapping through Esc, a refused value and a cancelled opening', async ({
  launch,
  folder,
}) => {
  for (const [name, content] of Object.entries(SAMPLE_FILES)) writeFileSync(join(folder, name), content)
  const file = writeYard(folder)
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)
  const submit = page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true })
  await yard.click([5, 5])
  await editor.answerDialog(join(folder, 'keep.tmx'))
  await editor.menu('file.import')
  await yard.choose('Paint for Ground', 'mud')
  await yard.begin('Width', '99')
  await yard.keys('Escape', 'Escape')
  await expect(yard.field('Width')).toHaveValue('32')
  await yard.type('Cell size', '0')
  await expect(submit).toBeDisabled()
  await yard.keys('Escape')
  await yard.type('Width', '8')
  await expect(yard.field('Height')).toHaveValue('4')
  await yard.tap(submit)
  await yard.tap(page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }))
  await expect(page.getByRole('button', { name: 'Paint for Ground' })).toHaveText('mud')
  await editor.screenshot('import-kept')
})

test('a menu item that is chosen with the keyboard runs', async ({ launch, folder }) => {
  test.skip(spawnSync('xdotool', ['version']).status !== 0, 'xdotool is not installed')
  const { app, page } = await launch({ file: writeYard(folder) })
  const id = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
  )
  execFileSync('xdotool', ['windowfocus', '--sync', String(id)])
  await expect.poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFocused())).toBe(true)
  execFileSync('xdotool', ['key', '--delay', '500', 'alt+f', 'Return'])
  await expect(page.getByRole('dialog', { name: 'New level' })).toBeVisible()
})
