import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{shared,electron,renderer}/**/*.test.{ts,tsx}', 'e2e/**/*.test.ts'],
    // These run in other engines, and have `npm run test:engines`.
    exclude: ['e2e/engines/**'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Importing and compiling the core anew for each file took a quarter of the run.
    isolate: false,
    reporters: ['default', ['json', { outputFile: '.cache/reports/vitest.json' }]],
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
