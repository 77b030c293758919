import { Box } from 'lucide-react'
import { switchCommand } from '../../commands/switch-command'
import { setView } from '../../editor/view'
import type { ViewState } from '../../editor/view-state'
import type { Feature } from '../feature'
import { CUT_AWAY } from './shown-ground'
import { SpaceView } from './space-view'

const NEXT = { map: 'beside', beside: 'space', space: 'map' } as const
const TITLES = { map: '3D view beside the map', beside: '3D view alone', space: 'Close the 3D view' }

export const space: Feature = {
  commands(editor) {
    const layout = (): ViewState['layout'] => editor.view.getState().layout
    return [
      {
        id: 'view.space',
        label: '3D view',
        title: () => TITLES[layout()],
        menu: 'View',
        section: 'space',
        icon: Box,
        toolbar: 'right',
        keys: ['F3'],
        keywords: 'three perspective orbit',
        checked: () => layout() !== 'map',
        run: () => setView(editor, { layout: NEXT[layout()] }),
      },
      {
        ...switchCommand(editor, CUT_AWAY, { section: 'space', keys: ['Shift+C'] }),
        enabled: () => layout() !== 'map',
      },
    ]
  },
  slots: { besideCanvas: SpaceView },
}
