import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, PROJECT, test } from './harness/editor'
import { levelAt, paintWall, shapesAt, writeYard } from './harness/levels'

const text = (path: string) => readFileSync(path, 'utf8')

test('a bad or missing file gets a dialog that names the cause, and the open level stays', async ({
  folder,
  launch,
}) => {
  const editor = await launch({ file: join(folder, 'gone.navlevel') })
  const { page } = editor
  const alert = page.getByRole('alertdialog')
  await expect(alert).toContainText('gone.navlevel: no such file')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Island – Navpaint')

  const yard = writeYard(folder)
  await editor.dropFile(yard)
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')
  await paintWall(editor)
  await editor.answerDialog(writeYard(folder, { width: -3 }, '<b>bad.navlevel'))
  await page.keyboard.press('Control+O')
  await expect(alert).toContainText('Save the changes to yard.navlevel?')
  await editor.screenshot('unsaved')
  await alert.getByRole('button', { name: "Don't save" }).click()
  await expect(alert).toContainText('<b>bad.navlevel: width')
  await editor.screenshot('bad-file')
  await page.keyboard.press('Escape')

  await expect(page).toHaveTitle('● yard.navlevel – Navpaint')
  await page.keyboard.press('Control+S')
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')
  expect(shapesAt(yard)).toHaveLength(1)
  const bytes = text(yard)
  rmSync(yard)
  await page.getByRole('button', { name: 'Save it again' }).click()
  await expect.poll(() => existsSync(yard) && text(yard)).toBe(bytes)
})

test('a change on disk is noticed, and saved over only when the designer says so', async ({ folder, launch }) => {
  const yard = writeYard(folder)
  const editor = await launch({ file: yard })
  const { page } = editor
  writeYard(folder, { width: 10 })
  await expect(page.getByRole('alert')).toContainText('yard.navlevel has changed on disk')
  await page.getByRole('button', { name: 'Reload' }).click()
  await expect(page.getByText('300 nodes')).toBeVisible()

  await paintWall(editor)
  const theirs = text(writeYard(folder, { width: 20 }))
  await page.keyboard.press('Control+S')
  await expect(page.getByRole('alertdialog')).toContainText('has changed on disk')
  await editor.screenshot('changed-on-disk')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alertdialog')).toBeHidden()
  expect(text(yard)).toBe(theirs)
  await page.keyboard.press('Control+S')
  await page.getByRole('button', { name: 'Overwrite' }).click()
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')
  expect(levelAt(yard).width).toBe(10)
})

test('a failed save says why and keeps the work, and Save As keeps the images found', async ({ folder, launch }) => {
  const [first, second] = ['first', 'second'].map((name) => join(folder, name))
  for (const each of [first, second]) mkdirSync(each)
  cpSync(join(PROJECT, 'resources/samples/dungeon.png'), join(folder, 'art.png'))
  const yard = writeYard(first, { floors: [{ id: 'terrain', background: { file: '../art.png' } }] })
  const editor = await launch({ file: yard })
  const { page } = editor
  await paintWall(editor)
  rmSync(first, { recursive: true })
  await page.keyboard.press('Control+S')
  await expect(page.getByRole('alertdialog')).toContainText('cannot be written: no such file or folder')
  await editor.screenshot('failed-save')
  await expect(page).toHaveTitle('● yard.navlevel – Navpaint')

  await editor.answerDialog(join(folder, 'rescued'))
  await page.getByRole('button', { name: 'Save as…' }).click()
  await expect(page).toHaveTitle('rescued.navlevel – Navpaint')
  expect(shapesAt(join(folder, 'rescued.navlevel'))).toHaveLength(1)
  expect(levelAt(join(folder, 'rescued.navlevel')).floors[0].background?.file).toBe('art.png')

  // A sample's images are copied, so that the level outlives this install.
  await editor.menu('file.sample.island.navlevel')
  await expect(page).toHaveTitle('Island – Navpaint')
  await editor.answerDialog(join(second, 'mine.navlevel'))
  await page.keyboard.press('Control+S')
  await expect(page).toHaveTitle('mine.navlevel – Navpaint')
  expect(readdirSync(second).sort()).toEqual(['island-height.png', 'island.jpg', 'mine.navlevel'])
  expect(levelAt(join(second, 'mine.navlevel')).floors[0].heightmap?.file).toBe('island-height.png')
})

test('the export, the view and the window are remembered outside the level', async ({ folder, launch }) => {
  const yard = writeYard(folder, { agents: [{ id: 'ant' }, { id: 'ox', radius: 2 }] })
  const untouched = text(yard)
  const graph = join(folder, 'ox.navgraph.json')
  const nodeCount = () => existsSync(graph) && JSON.parse(text(graph)).nodes.length
  const editor = await launch({ file: yard, size: [1300, 760] })
  await editor.page.keyboard.press('Control+Shift+E')
  const dialog = editor.page.getByRole('dialog', { name: 'Export' })
  await dialog.getByText('Navgraph', { exact: true }).click()
  await dialog.getByRole('button', { name: 'Agent' }).click()
  await editor.page.getByRole('option', { name: 'ox' }).click()
  await dialog.getByText('Export again on each save').click()
  await editor.answerDialog(graph)
  await dialog.getByRole('button', { name: 'Export…' }).click()
  // The ox keeps two cells from each side.
  await expect.poll(nodeCount).toBe(36 * 26)
  await editor.menu('view.showEdges')
  await expect.poll(() => editor.isChecked('view.showEdges')).toBe(true)
  await editor.closeWindow()
  await editor.exited
  expect(text(yard)).toBe(untouched)

  const again = await launch()
  const { page } = again
  expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1300, 760])
  await page.getByRole('group', { name: 'Recent' }).getByRole('button', { name: 'yard.navlevel' }).click()
  await expect.poll(() => again.isChecked('view.showEdges')).toBe(true)
  rmSync(graph)
  await page.keyboard.press('Control+E')
  await expect.poll(nodeCount).toBe(36 * 26)

  await paintWall(again)
  await again.closeWindow()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click()
  await again.closeWindow()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Save', exact: true }).click()
  await again.exited
  expect(shapesAt(yard)).toHaveLength(1)
  expect(nodeCount()).toBeLessThan(36 * 26)
  expect(
    readdirSync(join(folder, 'profile')).includes('recovery') ? readdirSync(join(folder, 'profile/recovery')) : [],
  ).toEqual([])
})

test('a long export shows its progress, and cancelling it leaves the old file', async ({ folder, launch }) => {
  const output = join(folder, 'output')
  mkdirSync(output)
  writeFileSync(join(output, 'big.navgraph.json'), 'old')
  const editor = await launch({ file: writeYard(folder, { width: 2000, height: 2000 }) })
  const { page } = editor
  await editor.answerDialog(join(output, 'big.navgraph.json'))
  await page.keyboard.press('Control+Shift+E')
  await page.getByRole('dialog').getByText('Navgraph', { exact: true }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click()
  await expect(page.getByText('MB so far')).toBeVisible()
  await editor.screenshot('progress')
  await page.getByRole('button', { name: 'Cancel: Exporting' }).click()
  await expect(page.getByRole('progressbar', { name: 'Exporting' })).toBeHidden()
  await expect.poll(() => readdirSync(output)).toEqual(['big.navgraph.json'])
  expect(text(join(output, 'big.navgraph.json'))).toBe('old')
  await expect(page.getByRole('alertdialog')).toBeHidden()
})
