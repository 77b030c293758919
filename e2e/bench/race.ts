/** Runs racers in turns on the same queries. */
import type { Query } from './maps'

export interface Racer<Answer = unknown> {
  /** All that is timed. */
  find(query: Query): Answer
  /** What the answer costs; NaN if it does not reach the goal. Also tidies up for the next query. */
  judge(answer: Answer, query: Query): number
  /** Drops whatever the racer remembers of earlier queries. */
  forget?(): void
}

export interface Course {
  queries: Query[]
  warmUp: Query[]
}

export interface Result {
  /** Mean milliseconds a query. */
  time: number
  costs: number[]
}

const TURN = 10
const MOST_ROUNDS = 8
/** A racer that has used this many milliseconds has been measured well enough. */
const ENOUGH = 1500
const WARM_UP = 100

function warm(racer: Racer, queries: Query[]): void {
  racer.forget?.()
  const end = performance.now() + WARM_UP
  for (const query of queries) {
    const start = performance.now()
    const answer = racer.find(query)
    if (!racer.forget) racer.judge(answer, query)
    if (start > end) return
  }
}

/**
 * Each turn counts with its best round, so that a racer is not charged for what else the machine was doing. Before each
 * round a racer forgets and is warmed on other queries, so that no timed query is one that it has seen.
 */
export function race<Name extends string>(
  racers: Record<Name, Racer>,
  { queries, warmUp }: Course,
): Record<Name, Result> {
  const lanes = Object.entries<Racer>(racers).map(([name, racer]) => {
    return { name, racer, spent: 0, turns: [] as number[], costs: [] as number[] }
  })
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const running = lanes.filter(({ spent }) => spent < ENOUGH)
    for (const { racer } of running) warm(racer, warmUp)
    for (let first = 0; first < queries.length; first += TURN) {
      for (const lane of running) {
        let time = 0
        for (const [offset, query] of queries.slice(first, first + TURN).entries()) {
          const start = performance.now()
          const answer = lane.racer.find(query)
          time += performance.now() - start
          lane.costs[first + offset] = lane.racer.judge(answer, query)
        }
        lane.spent += time
        lane.turns[first / TURN] = Math.min(time, lane.turns[first / TURN] ?? Infinity)
      }
    }
  }
  const results = lanes.map(({ name, turns, costs }) => [name, { time: sum(turns) / queries.length, costs }])
  return Object.fromEntries(results)
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
export const mean = (values: readonly number[]): number => sum(values) / values.length
export const geometricMean = (values: readonly number[]): number => Math.exp(mean(values.map(Math.log)))

/** The least of a few runs, in milliseconds. Work that takes many seconds is run once. */
export function bestTime(runs: number, work: () => unknown): number {
  let best = Infinity
  for (let run = 0; run < runs && (run === 0 || best < 8000); run++) {
    const start = performance.now()
    work()
    best = Math.min(best, performance.now() - start)
  }
  return best
}

export function requireSameCosts(what: string, costs: readonly number[], wanted: readonly number[]): void {
  const wrong = wanted.findIndex((cost, index) => !(Math.abs(costs[index] - cost) <= 1e-6 * cost))
  if (wrong >= 0) throw new Error(`${what}: query ${wrong} costs ${costs[wrong]}, not ${wanted[wrong]}`)
}
