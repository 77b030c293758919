import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expectAccessible } from './harness/accessibility'
import { expect, PROJECT, test } from './harness/editor'
import { writeYard } from './harness/levels'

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
  const editor = await launch({ flags: ['--disable-3d-apis'] })
  const { page } = editor
  await page.getByRole('group', { name: 'Samples' }).getByRole('button', { name: 'Dungeon' }).click()
  await expect(page).toHaveTitle('Dungeon – Navpaint')
  await expect(page.getByRole('region', { name: 'Welcome' })).toBeHidden()

  await page.keyboard.press('Control+Shift+P')
  await page.getByRole('combobox', { name: 'Search commands' }).pressSequentially('sample isl')
  await expect(page.getByRole('menuitem')).toHaveAttribute('data-focused')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle('Island – Navpaint')

  await page.keyboard.press('F3')
  await expect(page.getByText('The 3D view needs WebGL 2')).toBeVisible()
  await page.keyboard.press('v')
  await editor.canvas.click({ button: 'right' })
  await editor.screenshot('context-menu')
  await expectAccessible(page, '.popover')
  await page.getByRole('menuitem', { name: 'Select all' }).click()
  await expect(page.getByRole('menu')).toBeHidden()
  await page.keyboard.press('Delete')
  await expect(page).toHaveTitle('● Island – Navpaint')
  await editor.menu('edit.undo')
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

test('the page has no Node, stays where it is, and opens only what the designer chose', async ({ folder, launch }) => {
  const editor = await launch()
  const { page, app } = editor
  expect(await page.evaluate('[typeof require, typeof process, Object.keys(navpaint).sort()]')).toEqual([
    'undefined',
    'undefined',
    ['listen', 'offerDroppedFile', 'request'],
  ])

  const unchosen = writeYard(folder)
  const refusal = async (name: string, payload: unknown) =>
    page.evaluate(`navpaint.request(...${JSON.stringify([name, payload])}).then((reply) => reply.message)`)
  expect(await refusal('open', { from: 'recent', path: unchosen })).toBe('not one of the recent files')
  expect(await refusal('open', { from: 'sample', id: unchosen })).toBe('no such sample')
  expect(await refusal('discardRecovery', '../settings')).toBe('no such recovery copy')
  expect(await refusal('save', { as: 'yes' })).toContain('save.as')
  expect(await refusal('toString', null)).toContain('name')

  const url = pathToFileURL(unchosen).href
  const inlineScriptRan = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.hasRun = true' }))
    return 'hasRun' in window
  })
  expect(inlineScriptRan).toBe(false)
  expect(
    await page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'read',
          () => 'refused',
        ),
      url,
    ),
  ).toBe('refused')
  expect(await page.evaluate(() => window.open('about:blank'))).toBeNull()
  const navigation = await app.evaluateHandle(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return {
      isStopped: new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      ),
    }
  })
  await page.evaluate(() => void (location.href = 'elsewhere.html'))
  expect(await navigation.evaluate(({ isStopped }) => isStopped)).toBe(true)
  expect(app.windows()).toHaveLength(1)
  expect(editor.errors.splice(0).join()).toContain('Content Security Policy')

  // A second window has the same bridge, but is not the editor.
  const preload = join(PROJECT, 'out/preload/index.cjs')
  const reply = await app.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL('about:blank')
    return other.webContents.executeJavaScript(`navpaint.request('open', { from: 'sample', id: 'dungeon' })`)
  }, preload)
  expect(reply.message).toContain('the sender is not the editor')
})
