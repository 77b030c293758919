import { Footprints, Spline } from 'lucide-react'
import type { Command } from '../../commands/command'
import { switchCommand } from '../../commands/switch-command'
import type { Editor } from '../../editor/editor'
import { setView } from '../../editor/view'
import type { ViewState } from '../../editor/view-state'
import { UNSMOOTHED } from './route-lines'

export function routeCommands(editor: Editor): Command[] {
  const style = (routeStyle: ViewState['routeStyle'], label: string): Command => ({
    id: `view.routes.${routeStyle}`,
    label,
    menu: 'View',
    section: 'routes',
    checked: () => editor.view.getState().routeStyle === routeStyle,
    run: () => setView(editor, { routeStyle }),
  })
  const splines = style('splines', 'Routes as splines')
  return [
    {
      ...splines,
      icon: Spline,
      toolbar: 'right',
      run: () => setView(editor, { routeStyle: splines.checked?.() ? 'lines' : 'splines' }),
    },
    style('lines', 'Routes as lines'),
    style('off', 'Routes off'),
    switchCommand(editor, UNSMOOTHED, { section: 'routes', icon: Footprints, keys: ['Shift+U'] }),
  ]
}
