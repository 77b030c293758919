import type { LucideIcon } from 'lucide-react'

export const MENUS = ['File', 'Edit', 'View', 'Tools', 'Play', 'Help'] as const

/** One thing that the designer can do. Menus, keys, toolbars, the palette and the shortcut sheet all come from these. */
export interface Command {
  id: string
  label: string
  /** A label that follows the state, such as "Undo Brush". */
  title?(): string
  menu: (typeof MENUS)[number]
  /** Commands of one section stay together, between separators. */
  section: string
  /** Commands stand in the order of their features, but one with a higher rank comes after all with a lower. */
  rank?: number
  submenu?: string
  icon?: LucideIcon
  /** Such as `Ctrl+Shift+Z`, `B`, `[` or `Shift+ArrowLeft`; the first is shown. Ctrl is Command on macOS. */
  keys?: readonly string[]
  /** Other words to find it by in the palette. */
  keywords?: string | readonly string[]
  /** The rail of tools, or a side of the top toolbar. Needs an icon. */
  toolbar?: 'rail' | 'left' | 'right'
  contextMenu?: boolean
  /** Left out of the menus and the palette: it has only its keys and its line on the shortcut sheet. */
  unlisted?: boolean
  /** Commands of one family share a line on the shortcut sheet, under this name. */
  family?: string
  /** Runs again while its key is held. */
  repeats?: boolean
  /** Its keys also work in a text field. */
  whileTyping?: boolean
  enabled?(): boolean
  checked?(): boolean
  run(): unknown
}

/** Every command of the open level's editor, as it is now. */
export type ListCommands = () => Command[]

export const titleOf = (command: Command): string => command.title?.() ?? command.label
export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true

/** Groups in the order of their first members. */
export function groupCommands(commands: readonly Command[], by: (command: Command) => string): [string, Command[]][] {
  const groups = new Map<string, Command[]>()
  for (const command of commands) groups.set(by(command), [...(groups.get(by(command)) ?? []), command])
  return [...groups]
}

export function sectionsOf(commands: readonly Command[]): [string, Command[]][] {
  return groupCommands(commands, ({ menu, section }) => `${menu}/${section}`)
}

/** The commands that the menus and the palette list. */
export function inMenuOrder(commands: readonly Command[]): Command[] {
  return MENUS.flatMap((name) => commands.filter(({ menu, unlisted }) => menu === name && !unlisted))
}
