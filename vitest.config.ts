import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'core',
          include: ['{shared,electron,e2e}/**/*.test.ts'],
          // These run in other engines, and have `npm run test:engines`.
          exclude: ['e2e/engines/**'],
          // Nothing here keeps state in a module, and loading the core anew for each file is slow.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'window', include: ['renderer/**/*.test.{ts,tsx}'] } },
    ],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    reporters: ['default', ['json', { outputFile: '.cache/reports/vitest.json' }]],
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
