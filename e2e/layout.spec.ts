import { expect, test } from './harness/editor'

test('opens a window', async ({ launch }) => {
  const editor = await launch()
  await expect(editor.page.locator('.workspace')).toBeVisible()
  await editor.settled()
  await expect(editor.page).toHaveTitle(/Island/i)
  await editor.screenshot('start')
})
