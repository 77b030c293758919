import { Layers2, LocateFixed, Maximize, ZoomIn, ZoomOut } from 'lucide-react'
import { growBox } from '../../../shared/level/edits/hit'
import type { Command } from '../../commands/command'
import { switchCommand } from '../../commands/switch-command'
import { chooseFloor, floorsByHeight } from '../../editor/choices'
import type { Editor } from '../../editor/editor'
import { frameOf } from '../../editor/frame'
import { chosenFloor } from '../../editor/view'
import { OTHER_FLOORS } from '../../editor/view-state'
import { fitView, zoomBy } from '../../editor/viewport'
import { showGoTo } from './go-to-dialog'

const ZOOM_STEP = Math.SQRT2

function floorStep(editor: Editor, step: 1 | -1, name: string): Command {
  const next = (): string | undefined => {
    const floors = floorsByHeight(editor.level)
    return floors[floors.indexOf(chosenFloor(editor)) + step]?.id
  }
  return {
    id: `view.floor${name}`,
    label: `Floor ${name.toLowerCase()}`,
    menu: 'View',
    section: 'floors',
    keys: [`Page${name}`],
    enabled: () => next() !== undefined,
    run: () => chooseFloor(editor, next() ?? editor.level.floors[0].id),
  }
}

function fitSelection(editor: Editor): void {
  const { level, selection } = editor.document.getState()
  const frame = frameOf(level, selection, chosenFloor(editor).id)
  if (frame) fitView(editor, growBox(frame, Math.max(frame.width / 4, frame.height / 4, 4 * level.cellSize)))
}

export function cameraCommands(editor: Editor): Command[] {
  const camera = { menu: 'View', section: 'camera' } as const
  const zoom = { ...camera, toolbar: 'right', repeats: true } as const
  return [
    switchCommand(editor, OTHER_FLOORS, { section: 'floors', icon: Layers2 }),
    floorStep(editor, 1, 'Up'),
    floorStep(editor, -1, 'Down'),
    {
      ...zoom,
      id: 'view.zoomOut',
      label: 'Zoom out',
      icon: ZoomOut,
      keys: ['-', 'Ctrl+-'],
      run: () => zoomBy(editor, 1 / ZOOM_STEP),
    },
    {
      ...zoom,
      id: 'view.zoomIn',
      label: 'Zoom in',
      icon: ZoomIn,
      keys: ['+', '=', 'Ctrl++', 'Ctrl+='],
      run: () => zoomBy(editor, ZOOM_STEP),
    },
    { ...zoom, id: 'view.fit', label: 'Fit the level', icon: Maximize, keys: ['F'], run: () => fitView(editor) },
    {
      ...camera,
      id: 'view.fitSelection',
      label: 'Fit the selection',
      keys: ['Shift+F'],
      enabled: () => editor.document.getState().selection.length > 0,
      run: () => fitSelection(editor),
    },
    {
      ...camera,
      id: 'view.goTo',
      label: 'Go to position…',
      icon: LocateFixed,
      keys: ['Ctrl+G'],
      keywords: 'coordinate jump',
      run: showGoTo,
    },
  ]
}
