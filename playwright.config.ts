import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // `npm run test:install` and `npm run test:days` have these.
  testIgnore: ['**/e2e/install/**', 'day.spec.ts', 'valley.spec.ts'],
  // Windows on one display would take the keyboard from each other. Virtual displays are one to a worker.
  workers: process.env.NAVPAINT_VIRTUAL_SCREEN ? 2 : 1,
  forbidOnly: true,
  // Only guards against hangs: speed is measured by the benchmark.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: '.cache/reports/playwright.json' }]],
})
