import { defineConfig } from '@playwright/test'
import app from '../../playwright.config'

export default defineConfig({
  ...app,
  testDir: '.',
  testIgnore: [],
  timeout: 400_000,
  reporter: [['list'], ['json', { outputFile: '../../.cache/reports/install.json' }]],
})
