import { defineConfig } from '@playwright/test'
import app from '../../playwright.config'

export default defineConfig({
  ...app,
  testDir: '.',
  testIgnore: [],
  // Packing builds `out` anew, under any test that runs beside it.
  workers: 1,
  timeout: 400_000,
  reporter: [['list'], ['json', { outputFile: '../../.cache/reports/install.json' }]],
})
