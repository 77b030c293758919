/** The manual's pictures of the sample levels. */
import { join } from 'node:path'
import { expect, test } from '../harness/editor'
import { SAMPLE_FOLDER } from '../harness/samples'
import { takePicture } from './picture'

const size: [number, number] = [1440, 900]
const sample = (name: string) => ({ file: join(SAMPLE_FOLDER, `${name}.navlevel`), size })

test('the editor', async ({ launch }) => {
  const editor = await launch({ ...sample('island'), size: [1440, 850], flags: ['--force-device-scale-factor=2'] })
  for (const id of ['view.showSteep', 'view.showMargin']) await editor.menu(id)
  await editor.page.mouse.move(0, 0)
  await editor.canvas.focus()
  await editor.settled()
  await expect(editor.page.getByRole('img', { name: 'searching' })).toHaveCount(0)
  await expect(editor.page.getByRole('progressbar')).toHaveCount(0)
  await takePicture(editor.page, 'editor')
})

test('travel times', async ({ launch }) => {
  const editor = await launch(sample('valley'))
  const { page } = editor
  await page.getByRole('tab', { name: 'Travel times' }).click()
  await expect(page.getByRole('button', { name: /: searching/ })).toHaveCount(0)
  await page.getByRole('button', { name: /^Village to Camp/ }).hover()
  await editor.settled()
  await takePicture(page, 'valley')
})

test('the navmesh', async ({ launch }) => {
  const editor = await launch(sample('dungeon'))
  await editor.menu('view.showMesh')
  await editor.menu('view.showMeshRoute')
  await expect(editor.page.getByRole('status', { name: 'Route over the navmesh' })).toHaveText(/^cost/)
  await takePicture(editor.page, 'navmesh')
})

test('the cost to reach', async ({ launch }) => {
  const editor = await launch(sample('island'))
  const { page } = editor
  await editor.menu('analysis.costs')
  await page.getByRole('tab', { name: 'Analysis' }).click()
  await page.getByRole('textbox', { name: 'Budget' }).fill('60')
  await page.keyboard.press('Enter')
  // The slider reaches that far only when the costs have come.
  await expect(page.getByRole('slider', { name: 'Drag the budget' })).toHaveAttribute('max', /^\d{3}/)
  await takePicture(page, 'reach')
})

test('a playtest', async ({ launch }) => {
  const editor = await launch(sample('river'))
  const { page } = editor
  await editor.settled()
  await page.keyboard.press('F5')
  await editor.menu('play.traffic')
  await expect(page.getByRole('timer')).toHaveText(/^1\d\./, { timeout: 60_000 })
  await page.keyboard.press('F5')
  await takePicture(page, 'playtest')
})

test('the village in 3D', async ({ launch }) => {
  const editor = await launch({ ...sample('village'), hasWebGl: true })
  const { page } = editor
  for (const id of [
    'view.showSteep',
    'view.showMargin',
    'view.space',
    'view.space',
    'view.showCutAway',
    'view.floorUp',
  ])
    await editor.menu(id)
  for (const key of ['Control+1', 'Control+2']) await page.keyboard.press(key)
  const view = page.getByRole('application', { name: '3D view' })
  await view.hover({ position: { x: 700, y: 420 } })
  await page.mouse.wheel(0, -170)
  await page.mouse.move(0, 0)
  await editor.settled()
  await expect(view).toHaveAttribute('aria-busy', 'false')
  await takePicture(page, 'village')
})
