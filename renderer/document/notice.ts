import { create } from 'zustand'

/** A passing message over the canvas: why an edit was refused, or what to do instead. */
export interface Notice {
  text: string
  action?: { label: string; run: () => void }
}

export const useNotice = create<{ notice?: Notice }>(() => ({}))

export function notify(text: string, action?: Notice['action']): void {
  useNotice.setState({ notice: { text, action } })
}

export function dismissNotice(): void {
  useNotice.setState({ notice: undefined })
}
