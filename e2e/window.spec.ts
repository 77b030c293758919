import { expectAccessible } from './harness/accessibility'
import { expect, test } from './harness/editor'

test('starts on the island with a welcome, and every dialog fits 1280×720 at high density', async ({ launch }) => {
  const editor = await launch({ size: [1280, 720], flags: ['--force-device-scale-factor=2'] })
  const { page } = editor
  await editor.settled()
  await expect(page).toHaveTitle('Island – Navpaint')
  expect(await page.evaluate(() => devicePixelRatio)).toBe(2)
  await expect(page.getByRole('region', { name: 'Welcome' })).toBeInViewport({ ratio: 1 })
  for (const button of await page.getByRole('toolbar').getByRole('button').all()) {
    await expect(button).toBeInViewport({ ratio: 0.99 })
  }
  await editor.screenshot('welcome')
  await expectAccessible(page)

  const dialogs = {
    'file.new': 'New level',
    'file.export': 'Export',
    'help.palette': 'Command palette',
    'help.shortcuts': 'Keyboard shortcuts',
    'help.about': 'About Navpaint',
  }
  for (const [command, name] of Object.entries(dialogs)) {
    await editor.menu(command)
    const dialog = page.getByRole('dialog', { name }).or(page.getByRole('alertdialog', { name }))
    await expect(dialog).toBeInViewport({ ratio: 0.99 })
    await editor.screenshot(command)
    await expectAccessible(page, '.modal')
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
  }
})

test('runs commands from the welcome screen, the palette and their keys', async ({ launch }) => {
  const editor = await launch()
  const { page } = editor
  await page.getByRole('group', { name: 'Samples' }).getByRole('button', { name: 'Dungeon' }).click()
  await expect(page).toHaveTitle('Dungeon – Navpaint')
  await expect(page.getByRole('region', { name: 'Welcome' })).toBeHidden()

  await page.keyboard.press('Control+Shift+P')
  await page.getByRole('combobox', { name: 'Search commands' }).pressSequentially('sample isl')
  await expect(page.getByRole('menuitem')).toHaveAttribute('data-focused')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Island – Navpaint')

  await page.keyboard.press('Control+N')
  const dialog = page.getByRole('dialog', { name: 'New level' })
  await dialog.getByLabel('Name').fill('Yard')
  await dialog.getByLabel('Width').fill('900000')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('status')).toContainText('limit')
  await expect(dialog.getByRole('button', { name: 'Create' })).toBeDisabled()
  await dialog.getByLabel('Height').fill('10')
  await dialog.getByLabel('Width').fill('20')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Yard – Navpaint')
  await expect(page.getByText('200 nodes')).toBeVisible()
})
