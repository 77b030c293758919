import { Footprints, Grid3x3, Layers2, LayoutGrid, LocateFixed, Maximize, Mountain, Radar } from 'lucide-react'
import { Pentagon, Spline, TriangleAlert, Waypoints, ZoomIn, ZoomOut, type LucideIcon } from 'lucide-react'
import { growBox } from '../../shared/level/edits/hit'
import { fitView, zoomBy } from '../canvas/viewport'
import { chooseFloor, floorsByHeight } from '../document/follow'
import { currentLevel, useDocument } from '../document/store'
import { chosenFloor, setView, useView, type ViewState } from '../document/view'
import { showGoTo } from '../panels/go-to-dialog'
import { PANELS } from '../panels/table'
import { showPanel } from '../panels/shown'
import { frameOf } from '../tools/handles'
import type { Command } from './command'

type Switch = Extract<keyof ViewState, `show${string}`>

const ZOOM_STEP = Math.SQRT2

function toggle(key: Switch, label: string, section: string, icon?: LucideIcon, shortcut?: string): Command {
  return {
    id: `view.${key}`,
    label,
    menu: 'View',
    section,
    icon,
    keys: shortcut ? [shortcut] : undefined,
    keywords: 'show hide',
    toolbar: icon && 'right',
    checked: () => useView.getState()[key],
    run: () => setView({ [key]: !useView.getState()[key] }),
  }
}

function routeStyle(style: ViewState['routeStyle'], label: string): Command {
  return {
    id: `view.routes.${style}`,
    label,
    menu: 'View',
    section: 'routes',
    checked: () => useView.getState().routeStyle === style,
    run: () => setView({ routeStyle: style }),
  }
}

function floorStep(step: 1 | -1, name: string): Command {
  const next = (): string | undefined => {
    const floors = floorsByHeight(currentLevel())
    return floors[floors.indexOf(chosenFloor(currentLevel())) + step]?.id
  }
  return {
    id: `view.floor${name}`,
    label: `Floor ${name.toLowerCase()}`,
    menu: 'View',
    section: 'floors',
    keys: [`Page${name}`],
    enabled: () => next() !== undefined,
    run: () => chooseFloor(next() ?? currentLevel().floors[0].id),
  }
}

function fitSelection(): void {
  const { level, selection } = useDocument.getState()
  const frame = frameOf(level, selection)
  if (frame) fitView(growBox(frame, Math.max(frame.width / 4, frame.height / 4, 4 * level.cellSize)))
}

export function viewCommands(): Command[] {
  const camera = { menu: 'View', section: 'camera' } as const
  const zoom = { ...camera, toolbar: 'right', repeats: true } as const
  const splines = routeStyle('splines', 'Routes as splines')
  return [
    toggle('showEdges', 'Graph edges', 'graph', Waypoints, 'Shift+G'),
    toggle('showNodes', 'Node boxes', 'graph', LayoutGrid, 'Shift+N'),
    toggle('showMesh', 'Navmesh', 'graph', Pentagon, 'Shift+M'),
    {
      ...splines,
      icon: Spline,
      toolbar: 'right',
      run: () => setView({ routeStyle: splines.checked?.() ? 'lines' : 'splines' }),
    },
    routeStyle('lines', 'Routes as lines'),
    routeStyle('off', 'Routes off'),
    toggle('showUnsmoothed', 'Unsmoothed routes', 'routes', Footprints, 'Shift+U'),
    toggle('showMeshRoute', 'Route over the navmesh', 'routes'),
    toggle('showShading', 'Hill shading', 'ground', Mountain),
    toggle('showContours', 'Contours', 'ground', Radar),
    toggle('showSteep', 'Ground that is too steep', 'ground', TriangleAlert),
    toggle('showMargin', 'Margin from walls', 'ground'),
    toggle('showGrid', 'Cell grid', 'ground', Grid3x3),
    toggle('showOtherFloors', 'Other floors', 'floors', Layers2),
    floorStep(1, 'Up'),
    floorStep(-1, 'Down'),
    {
      ...zoom,
      id: 'view.zoomOut',
      label: 'Zoom out',
      icon: ZoomOut,
      keys: ['-', 'Ctrl+-'],
      run: () => zoomBy(1 / ZOOM_STEP),
    },
    {
      ...zoom,
      id: 'view.zoomIn',
      label: 'Zoom in',
      icon: ZoomIn,
      keys: ['+', '=', 'Ctrl++', 'Ctrl+='],
      run: () => zoomBy(ZOOM_STEP),
    },
    { ...zoom, id: 'view.fit', label: 'Fit the level', icon: Maximize, keys: ['F'], run: () => fitView() },
    {
      ...camera,
      id: 'view.fitSelection',
      label: 'Fit the selection',
      keys: ['Shift+F'],
      enabled: () => useDocument.getState().selection.length > 0,
      run: fitSelection,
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
    ...PANELS.map(({ id, title }): Command => ({
      id: `panel.${id}`,
      label: `${title} panel`,
      menu: 'View',
      section: 'panels',
      submenu: 'Panels',
      run: () => showPanel(id),
    })),
  ]
}
