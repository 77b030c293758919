import { defineConfig } from '@playwright/test'
import app from '../../playwright.config'

export default defineConfig({
  ...app,
  testDir: '..',
  testMatch: ['day.spec.ts', 'valley.spec.ts'],
  testIgnore: [],
  reporter: [['list'], ['json', { outputFile: '../../.cache/reports/days.json' }]],
})
