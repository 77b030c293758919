// Adds up the test reports. The arguments name the steps that failed; each counts unless a failed test explains it.
import console from 'node:console'
import { existsSync, readFileSync } from 'node:fs'
import process from 'node:process'

const vitest = (report) => ({
  passed: report.numPassedTests,
  failed: report.numFailedTests,
  skipped: report.numPendingTests,
})
const playwright = ({ stats }) => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky,
  skipped: stats.skipped,
})

const REPORTS = [
  { step: 'npm test', file: '.cache/reports/vitest.json', count: vitest },
  { step: 'npm test', file: '.cache/reports/playwright.json', count: playwright },
  { step: 'whole days', file: '.cache/reports/days.json', count: playwright },
  { step: 'engine tests', file: '.cache/reports/vitest-engines.json', count: vitest },
  { step: 'install tests', file: '.cache/reports/install.json', count: playwright },
]

const failedSteps = process.argv.slice(2)
const counts = REPORTS.filter(({ file }) => existsSync(file)).map(({ step, file, count }) => ({
  step,
  ...count(JSON.parse(readFileSync(file, 'utf8'))),
}))
const total = (outcome) => counts.reduce((sum, each) => sum + each[outcome], 0)
const unexplained = failedSteps.filter((name) => !counts.some(({ step, failed }) => step === name && failed > 0))
const failed = total('failed') + unexplained.length

if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`)
if (total('skipped') > 0) console.log(`${total('skipped')} skipped`)
console.log(`${total('passed')} passed, ${failed} failed`)
process.exitCode = failed > 0 ? 1 : 0
