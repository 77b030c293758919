import type { GridMap } from './maps'

/** A line of the table. */
export interface Row {
  work: string
  measured: string
  target?: string
  met?: boolean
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

export const atMost = (work: string, value: number, most: number, unit: string): Row => {
  return { work, measured: `${figure(value)}${unit}`, target: `at most ${figure(most)}${unit}`, met: value <= most }
}

export const shown = (work: string, measured: string): Row => ({ work, measured })
