import type { ReactNode } from 'react'
import { groupCommands, MENUS, type Command } from '../../commands/command'
import { useCommands } from '../../commands/context'
import { showShortcut } from '../../commands/keys'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'

type Line = [label: string, keys: readonly string[]]

/** What is held or dragged, and so is no command. */
const GESTURES: Line[] = [
  ['Pan', ['Space+drag', 'Middle drag']],
  ['Zoom at the pointer', ['Wheel', 'Pinch']],
  ['Erase with the brush', ['Right drag']],
  ['Straight stroke', ['Shift+click']],
  ['Pick paint with the brush', ['Alt+click']],
  ['Keep proportions', ['Shift+drag']],
  ['Draw from the centre', ['Alt+drag']],
  ['Invert snapping', ['Ctrl+drag']],
  ['Finish a polygon', ['Enter']],
  ['Take a point back', ['Backspace']],
  ['Cancel a gesture', ['Escape']],
]

function lineOf([label, members]: [string, Command[]]): Line {
  const keys = members.map(({ keys = [] }) => keys[0])
  const lastKey = keys[keys.length - 1].replace(/.*\+/, '')
  return [
    label.replace('…', ''),
    members.length > 1 ? [`${showShortcut(keys[0])} … ${showShortcut(lastKey)}`] : (members[0].keys ?? []).slice(0, 2),
  ]
}

function groups(all: readonly Command[]): [title: string, lines: Line[]][] {
  const linesOf = (name: string): Line[] => {
    const commands = all.filter(({ menu, keys }) => menu === name && keys?.length)
    return groupCommands(commands, ({ family, label }) => family ?? label).map(lineOf)
  }
  return [...MENUS.map((name): [string, Line[]] => [name, linesOf(name)]), ['On the canvas', GESTURES]]
}

function ShortcutSheet({ close }: { close: () => void }): ReactNode {
  const all = useCommands()
  return (
    <Dialog title="Keyboard shortcuts" width={1120} onClose={close}>
      <div className="shortcut-sheet" tabIndex={0} role="group" aria-label="Shortcuts">
        {groups(all).map(([title, lines]) => (
          <section key={title}>
            <h3 className="caption">{title}</h3>
            <dl>
              {lines.map(([label, keys]) => (
                <div key={label}>
                  <dt className="ellipsis">{label}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{showShortcut(key)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  )
}

export function showShortcutSheet(): Promise<void> {
  return showDialog((close) => <ShortcutSheet close={() => close()} />)
}
