import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['e2e/engines/**/*.test.ts'],
    maxWorkers: '100%',
    reporters: ['default', ['json', { outputFile: '.cache/reports/vitest-engines.json' }]],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
})
