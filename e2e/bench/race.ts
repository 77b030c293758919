/** Runs racers in turns on the same queries. */
import type { Query } from './maps'

export interface Racer<Answer = unknown> {
  /** All that is timed. */
  find(query: Query): Answer
  /** What the answer costs; NaN if it does not reach the goal. Also tidies up for the next query. */
  judge(answer: Answer, query: Query): number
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
const WARM_UP = 150

/** Each turn counts with its best round, so that a racer is not charged for what else the machine was doing. */
export function race<Name extends string>(racers: Record<Name, Racer>, queries: Query[]): Record<Name, Result> {
  const lanes = Object.entries<Racer>(racers).map(([name, racer]) => {
    return { name, racer, spent: 0, turns: [] as number[], costs: [] as number[] }
  })
  for (const { racer } of lanes) {
    for (let index = 0, end = performance.now() + WARM_UP; index < 2 || performance.now() < end; index++) {
      racer.judge(racer.find(queries[index % queries.length]), queries[index % queries.length])
    }
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const running = lanes.filter(({ spent }) => spent < ENOUGH)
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

/** The least of a few runs, in milliseconds. */
export function bestTime(runs: number, work: () => unknown): number {
  let best = Infinity
  for (let run = 0; run < runs; run++) {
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
