/** The stack of open dialogs, and the two that need no component of their own. */
import { Fragment, type ReactNode } from 'react'
import { create } from 'zustand'
import { Button } from './button'
import { Dialog } from './dialog'

const useDialogs = create<{ open: { key: number; element: ReactNode }[] }>(() => ({ open: [] }))
let lastKey = 0

export const hasDialog = (): boolean => useDialogs.getState().open.length > 0

/** Shows what `render` gives until it calls `close`, and gives what it passed. */
export function showDialog<Result = void>(
  render: (close: (result?: Result) => void) => ReactNode,
): Promise<Result | undefined> {
  const key = ++lastKey
  return new Promise((resolve) => {
    const element = render((result) => {
      useDialogs.setState(({ open }) => ({ open: open.filter((dialog) => dialog.key !== key) }))
      resolve(result)
    })
    useDialogs.setState(({ open }) => ({ open: [...open, { key, element }] }))
  })
}

interface Question<Id> {
  title: string
  message: ReactNode
  /** The last has the focus, unless it is dangerous. */
  choices: readonly { id: Id; label: string; variant?: 'primary' | 'danger' }[]
}

/** Gives the chosen id, or nothing after Esc. */
export function ask<Id extends string>({ title, message, choices }: Question<Id>): Promise<Id | undefined> {
  const focused = choices.findLast(({ variant }) => variant !== 'danger')
  return showDialog<Id>((close) => (
    <Dialog
      title={title}
      role="alertdialog"
      width={480}
      onClose={() => close()}
      actions={choices.map((choice) => (
        <Button
          key={choice.id}
          variant={choice.variant}
          autoFocus={choice === focused}
          onPress={() => close(choice.id)}
        >
          {choice.label}
        </Button>
      ))}
    >
      <div className="message">{message}</div>
    </Dialog>
  ))
}

export async function tell(title: string, message: ReactNode): Promise<void> {
  await ask({ title, message, choices: [{ id: 'ok', label: 'OK', variant: 'primary' }] })
}

export function showFailure(title: string, error: unknown): Promise<void> {
  return tell(title, error instanceof Error ? error.message : String(error))
}

export function Dialogs(): ReactNode {
  return useDialogs((state) => state.open).map(({ key, element }) => <Fragment key={key}>{element}</Fragment>)
}
