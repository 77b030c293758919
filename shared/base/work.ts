/** A job that can be spread over frames. Each step gives the work that it did, counted as nodes of a search. */
export type Work<Result = void> = Generator<number, Result, void>

export function finish<Result>(work: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}
