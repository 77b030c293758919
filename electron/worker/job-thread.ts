// The worker for long jobs: one at a time, each on its own snapshot.
import { releaseProxy, type Remote } from 'comlink'
import { limitHeapForFiles } from '../files/heap'
import type { Report } from './jobs/report'
import { JOBS, type JobName } from './jobs/table'
import { yieldToWindow } from './priority'
import { serve } from './remote'

export interface JobThread {
  run(name: JobName, input: unknown, report: Report): Promise<unknown>
}

yieldToWindow(8)
limitHeapForFiles()

serve({
  async run(name: JobName, input: unknown, report: Remote<Report>): Promise<unknown> {
    try {
      return await (JOBS[name] as (input: unknown, report: Report) => unknown)(input, report)
    } finally {
      report[releaseProxy]()
    }
  },
})
