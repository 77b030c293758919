/** The three docks round the canvas. They are the window's, and outlast each level. */
import { create } from 'zustand'
import { docksSchema, type Dock, type Docks, type DockSide } from '../../shared/protocol/docks'
import { request } from './main-process/bridge'

export const useDocks = create<Docks>(() => docksSchema.parse({}))

/** Milliseconds of stillness before they are remembered. */
const DELAY = 300

export function changeDock(side: DockSide, change: Partial<Dock>): void {
  useDocks.setState((docks) => ({ [side]: { ...docks[side], ...change } }))
}

export function showPanel(side: DockSide, panel: string): void {
  changeDock(side, { panel, isOpen: true })
}

export function keepDocksRemembered(last: Docks | undefined): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  if (last) useDocks.setState(last)
  useDocks.subscribe((docks) => {
    clearTimeout(timer)
    timer = setTimeout(() => void request('rememberDocks', docks), DELAY)
  })
}
