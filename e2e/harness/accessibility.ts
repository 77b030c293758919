import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Fails on whatever axe rates serious or critical in the window as it is now, or in the part given. */
export async function expectAccessible(page: Page, selector = 'body'): Promise<void> {
  // Electron cannot open the extra page that axe's default mode needs.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(true).include(selector).analyze()
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
}
