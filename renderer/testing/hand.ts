/** Works the tools as a designer's hand would, with no window: ten pixels to a world unit. */
import { afterEach, beforeEach } from 'vitest'
import type { Pair } from '../../shared/base/geometry'
import { createLevel } from '../../shared/level/create'
import type { Level } from '../../shared/level/types'
import { paintUnder } from '../document/cells'
import { keepViewInStep } from '../document/follow'
import { useNotice } from '../document/notice'
import { openDocument } from '../document/open'
import { currentLevel, useDocument } from '../document/store'
import { connectTools, movePointer, pressPointer, releasePointer } from '../tools/active-tool'
import type { PointerInput } from '../tools/tool'

export type Keys = Partial<Omit<PointerInput, 'point' | 'pixel'>>

export function inputAt([x, y]: Pair, keys: Keys = {}): PointerInput {
  return {
    point: { x, y },
    pixel: 0.1,
    rightButton: false,
    double: false,
    shift: false,
    alt: false,
    ctrl: false,
    ...keys,
  }
}

export function openYard(fields: Partial<Record<keyof Level, unknown>> = {}): Level {
  openDocument(createLevel({ ...fields, width: 20, height: 20 }))
  return currentLevel()
}

/** Gives each test of the file an empty level of 20 by 20 cells. */
export function startEachInYard(): void {
  let stops: (() => void)[] = []
  beforeEach(() => {
    stops = [connectTools(), keepViewInStep()]
    openYard()
  })
  afterEach(() => stops.forEach((stop) => stop()))
}

/** Presses at the first point and moves through the rest. */
export function hold(path: Pair[], keys?: Keys): void {
  pressPointer(inputAt(path[0], keys))
  for (const point of path.slice(1)) movePointer(inputAt(point, keys))
}

export function drag(path: Pair[], keys?: Keys): void {
  hold(path, keys)
  releasePointer(inputAt(path.at(-1)!, keys))
}

export function click(point: Pair, keys?: Keys): void {
  movePointer(inputAt(point, keys))
  drag([point], keys)
}

export const shapesOn = (layer: string, floor = 0) =>
  currentLevel().floors[floor].layers.find(({ id }) => id === layer)!.shapes
export const paintAt = (column: number, row: number) => paintUnder({ x: column + 0.5, y: row + 0.5 })
export const steps = () => useDocument.getState().past.map(({ label }) => label)
export const selection = () => useDocument.getState().selection
export const notice = () => useNotice.getState().notice
