import { defineConfig } from '@playwright/test'
import tests from '../../playwright.config'

/** `npm run screenshots`: the tutorial's test and a few more scenes, with their pictures kept in docs/images. */
export default defineConfig({
  ...tests,
  testDir: '..',
  testMatch: ['manual/*.spec.ts', 'manual/*.scenes.ts', 'engines/web-game.spec.ts'],
  reporter: 'list',
  metadata: { pictures: 'docs/images' },
})
