import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './harness/accessibility'
import { expect, PROJECT, test } from './harness/editor'
import { levelAt, paintWall, writeYard } from './harness/levels'

const routes = [{ id: 'across', from: { x: 5, y: 15 }, to: { x: 35, y: 15 } }]

test('the navmesh and the route over it follow the brush', async ({ folder, launch }) => {
  const editor = await launch({ file: writeYard(folder, { routes, agents: [{ id: 'ox', radius: 1 }] }) })
  const { page, canvas } = editor
  const count = page.getByText(/^Navmesh: /)
  const figures = page.getByRole('status', { name: 'Route over the navmesh' })
  await editor.settled()
  const bare = await canvas.screenshot()

  await page.keyboard.press('Shift+M')
  await expect(count).toHaveText('Navmesh: 1 polygon')
  await expect.poll(async () => (await canvas.screenshot()).equals(bare)).toBe(false)
  await page.keyboard.press('Shift+M')
  await expect(count).toBeHidden()
  await expect.poll(async () => (await canvas.screenshot()).equals(bare)).toBe(true)

  await page.keyboard.press('Shift+M')
  await page.getByText('Route over the navmesh').click()
  await expect(figures).toHaveText('cost 30 · length 30 · 2 points')
  await paintWall(editor)
  await expect(figures).toHaveText(/^cost 3[1-9]/)
  await expect(count).toHaveText(/\d+ polygons/)

  // Nothing is built while the brush is down.
  const wall: [number, number][] = [
    [0.5, 0.02],
    [0.5, 0.98],
  ]
  await editor.drag(wall, { release: false })
  await editor.settled()
  await expect(count).toHaveAttribute('aria-busy', 'true')
  await page.mouse.up()
  await expect(figures).toHaveText('No way over the navmesh')
})

test('the export dialog sets scale and axes, and says what a format leaves out', async ({ folder, launch }) => {
  const links = [{ id: 'zip', from: { x: 5, y: 5 }, to: { x: 30, y: 5 } }]
  const yard = writeYard(folder, { links, agents: [{ id: 'ox', radius: 1 }] })
  const resource = join(folder, 'yard')
  const editor = await launch({ file: yard })
  const { page } = editor
  const choose = async (field: string, option: string) => {
    await page
      .getByRole('button', { name: new RegExp(`${field}$`) })
      .last()
      .click()
    await page.getByRole('option', { name: option }).click()
  }
  await page.keyboard.press('Control+Shift+E')
  const dialog = page.getByRole('dialog', { name: 'Export' })
  await dialog.getByText('Godot 4', { exact: true }).click()
  await choose('File', 'Bare resource')
  await choose('Axes', 'Godot 3D')
  await dialog.getByRole('textbox', { name: 'Scale' }).fill('2')
  await page.keyboard.press('Tab')
  await editor.screenshot('navmesh-export')
  await expectAccessible(page, '[role=dialog]')
  await editor.answerDialog(resource)
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(page.getByText('A bare resource has no links, so these are left out: "zip".')).toBeVisible()
  expect(existsSync(`${resource}.tres`)).toBe(true)
  expect(readFileSync(`${resource}.tres`, 'utf8')).toMatch(/^\[gd_resource type="NavigationMesh".*\b78, 0, 58\b/s)

  await page.keyboard.press('Escape')
  await editor.menu('panel.level')
  await choose('z points', 'up')
  await editor.screenshot('navmesh-axes')
  await editor.menu('file.save')
  await expect.poll(() => levelAt(yard).axes).toEqual({ scale: 2, x: 'east', y: 'south', z: 'up' })
})

for (const sample of ['island', 'dungeon']) {
  test(`the ${sample} has a navmesh and a route over it`, async ({ launch }) => {
    const editor = await launch({ file: join(PROJECT, `resources/samples/${sample}.navlevel`), size: [1500, 950] })
    await editor.menu('view.showMesh')
    await editor.menu('view.showMeshRoute')
    await expect(editor.page.getByRole('status', { name: 'Route over the navmesh' })).toHaveText(/^cost/)
    await editor.screenshot(`navmesh-${sample}`)
  })
}
