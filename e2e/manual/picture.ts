import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { PROJECT, test } from '../harness/editor'

/** Takes NAME.webp for the manual. Only `npm run screenshots` puts it there; a test run leaves the manual as it is. */
export async function takePicture(page: Page, name: string): Promise<void> {
  const folder = test.info().config.metadata.pictures
  if (!folder) return
  // Playwright's own screenshots are PNG or JPEG, at several times the size.
  const session = await page.context().newCDPSession(page)
  // The canvas fills in its tiles over a few frames.
  for (let frame = 0; frame < 10; frame++) await page.evaluate(() => new Promise(requestAnimationFrame))
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 88 })
  writeFileSync(join(PROJECT, folder, `${name}.webp`), data, 'base64')
}
