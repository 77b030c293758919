import type { GridMap } from './maps'

/** A line of the table. */
export interface Row {
  work: string
  measured: string
}

export interface Bench {
  quick: boolean
  maps: GridMap[]
  /** Shows what is being done, or a figure for one map. */
  progress(text: string): void
}

export type Section = (bench: Bench) => Row[] | Promise<Row[]>

/** Two or three significant digits. */
export const figure = (value: number): string =>
  Number(value.toPrecision(value >= 100 ? 3 : 2)).toLocaleString('en', { maximumFractionDigits: 6 })

export const percentile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]

export const rowOf = (work: string, value: number, unit: string): Row => ({ work, measured: `${figure(value)}${unit}` })

export const shown = (work: string, measured: string): Row => ({ work, measured })
