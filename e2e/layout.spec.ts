import { expect, test } from './harness/editor'

test('opens a window', async ({ launch }) => {
  const editor = await launch()
  await expect(editor.page.locator('.workspace')).toBeVisible()
  await editor.screenshot('start')
})
