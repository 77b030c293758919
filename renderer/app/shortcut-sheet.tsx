import type { ReactNode } from 'react'
import { MENUS } from '../commands/command'
import { showShortcut } from '../commands/keys'
import { allCommands } from '../commands/table'
import { Dialog } from '../controls/dialog'
import { showDialog } from './dialogs'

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

function groups(): [title: string, lines: Line[]][] {
  const commands = allCommands()
  const linesOf = (name: string): Line[] =>
    commands.flatMap(({ menu, label, keys }): Line[] =>
      menu === name && keys?.length ? [[label.replace('…', ''), keys.slice(0, 2)]] : [],
    )
  return [...MENUS.map((name): [string, Line[]] => [name, linesOf(name)]), ['On the canvas', GESTURES]]
}

function ShortcutSheet({ close }: { close: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" width={1120} onClose={close}>
      <div className="shortcut-sheet" tabIndex={0} role="group" aria-label="Shortcuts">
        {groups().map(([title, lines]) => (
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
