/** Text that is being typed. It goes to the thing that it was begun for, before anything else can happen. */
import { createContext, useContext, useEffect, useRef, useState, type FocusEvent, type KeyboardEvent } from 'react'

/** Takes the finished text, or says why it cannot. */
export type TakeText = (text: string) => string | undefined

/** Hears of each field inside a dialog that holds refused text. Gives the function for when it no longer does. */
export const RefusalContext = createContext<(() => () => void) | undefined>(undefined)

/** Milliseconds that a refusal stays beside a field that was left. */
const REFUSAL_TIME = 5000

/** Only one field has the keyboard. */
let finishCurrent: (() => void) | undefined

/** Call it before whatever reads the level, or changes what a field stands for. */
export function finishTyping(): void {
  finishCurrent?.()
}

export interface Typing {
  text: string
  refusal?: string
  type(text: string): void
  /** Takes the typing back. */
  discard(): void
  onKeyDown(event: KeyboardEvent): void
  onBlur(event: FocusEvent): void
}

export function useTyping(shown: string, take: TakeText): Typing {
  const [state, setState] = useState<{ text?: string; refusal?: string }>({})
  const draft = useRef<{ text: string; take: TakeText }>(undefined)
  const holdDialog = useContext(RefusalContext)

  const [{ discard, finish, leave }] = useState(() => {
    const discard = (refusal?: string): void => {
      draft.current = undefined
      if (finishCurrent === leave) finishCurrent = undefined
      setState({ refusal })
    }
    const finish = (keepsRefused: boolean): void => {
      const typed = draft.current
      if (!typed) return
      discard()
      const refusal = typed.take(typed.text)
      if (refusal === undefined) return
      if (!keepsRefused) return discard(refusal)
      draft.current = typed
      finishCurrent = leave
      setState({ text: typed.text, refusal })
    }
    // A panel's field may stand for something else next, but a dialog's must be put right.
    const leave = (): void => finish(holdDialog !== undefined)
    return { discard, finish, leave }
  })

  useEffect(() => () => finish(false), [finish])
  useEffect(() => {
    if (state.refusal === undefined) return undefined
    if (state.text !== undefined) return holdDialog?.()
    const timer = setTimeout(setState, REFUSAL_TIME, {})
    return () => clearTimeout(timer)
  }, [state, holdDialog])

  return {
    text: state.text ?? shown,
    refusal: state.refusal,
    discard: () => discard(),
    type(text) {
      draft.current = { text, take: (state.refusal === undefined && draft.current?.take) || take }
      finishCurrent = leave
      setState({ text })
    },
    onKeyDown(event) {
      if (event.key === 'Enter') finish(true)
      if (event.key !== 'Escape' || !draft.current) return
      event.stopPropagation()
      discard()
    },
    // A field keeps the focus while another window is in front, and its text is not finished then.
    onBlur: (event) => document.activeElement !== event.target && leave(),
  }
}
