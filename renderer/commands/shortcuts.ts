import { hasDialog } from '../controls/dialogs'
import { finishTyping } from '../controls/typing'
import { isEnabled, type Command, type ListCommands } from './command'
import { shortcutsOf } from './keys'
import { runCommand } from './run'

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])'
const CONTROL = 'button, input, [role=row], [role=option], [role=tab], [role=separator]'
/** The keys that work a focused control. */
const CONTROL_KEY = /^(Enter| |Arrow.*|Home|End|Page.*|Tab)$/

/** Whether the focus was last moved with Tab, and not by the pointer or a command. */
let isTabbing = false
/** A key may come up in a field that its press opened, as Enter does for Rename in the palette. */
let pressedIn: EventTarget | null = null

const isIn = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.closest(selector) !== null

function commandFor(event: KeyboardEvent, commands: readonly Command[]): Command | undefined {
  return shortcutsOf(event)
    .flatMap((shortcut) => commands.filter(({ keys }) => keys?.includes(shortcut)))
    .find(isEnabled)
}

function runFor(event: KeyboardEvent, command: Command): void {
  // This also keeps the native menu from acting on the same press.
  event.preventDefault()
  isTabbing = false
  if (!event.repeat || command.repeats) void runCommand(command)
}

function onKeyDown(event: KeyboardEvent, listCommands: ListCommands): void {
  if (
    event.defaultPrevented ||
    event.isComposing ||
    hasDialog() ||
    isIn(event, '[role=dialog], [role=alertdialog], .popover')
  )
    return
  const command = commandFor(event, listCommands())
  if (!command) return
  if (isIn(event, TEXT_FIELD)) {
    if (!command.whileTyping) return
  } else if (CONTROL_KEY.test(event.key) && isIn(event, CONTROL) && isIn(event, '[data-focus-visible], input')) return
  runFor(event, command)
  event.stopPropagation()
}

function notePress({ key, target, isComposing }: KeyboardEvent): void {
  isTabbing ||= key === 'Tab'
  pressedIn = isComposing ? null : target
}

/** Rows and tabs act as the pointer goes down, which is before the field loses the focus. */
function notePointer({ target }: PointerEvent): void {
  isTabbing = false
  if (target !== document.activeElement) finishTyping()
}

/** A finished field gives the keys back to the tools. After Enter, one that was reached with Tab keeps its place. */
function leaveField(event: KeyboardEvent): void {
  const isDone = event.key === 'Escape' || (event.key === 'Enter' && !isTabbing && !isIn(event, '[data-invalid]'))
  if (isDone && event.target === pressedIn && isIn(event, TEXT_FIELD) && isIn(event, '.work-area, .tool-options'))
    document.querySelector<HTMLElement>('.level-canvas')?.focus()
}

export function listenForShortcuts(listCommands: ListCommands): void {
  window.addEventListener('keyup', leaveField, { capture: true })
  window.addEventListener('keydown', notePress, { capture: true })
  window.addEventListener('pointerdown', notePointer, { capture: true })
  // Controls stop most presses from bubbling, so theirs are taken on the way down. The canvas sees its own first.
  window.addEventListener('keydown', (event) => isIn(event, CONTROL) && onKeyDown(event, listCommands), {
    capture: true,
  })
  window.addEventListener('keydown', (event) => onKeyDown(event, listCommands))
}
