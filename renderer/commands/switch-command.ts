import type { Editor } from '../editor/editor'
import { setSwitch } from '../editor/view'
import { isOn, type ViewSwitch } from '../editor/view-state'
import type { Command } from './command'

/** The View menu's item for a switch. With an icon it is in the toolbar too. */
export function switchCommand(
  editor: Editor,
  viewSwitch: ViewSwitch,
  place: Pick<Command, 'section' | 'icon' | 'keys'>,
): Command {
  const checked = (): boolean => isOn(editor.view.getState(), viewSwitch)
  return {
    ...place,
    id: `view.${viewSwitch.key}`,
    label: viewSwitch.label,
    menu: 'View',
    keywords: 'show hide',
    toolbar: place.icon && 'right',
    checked,
    run: () => setSwitch(editor, viewSwitch, !checked()),
  }
}
