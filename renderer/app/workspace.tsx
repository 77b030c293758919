import type { ReactNode } from 'react'
import { Group, Panel } from 'react-resizable-panels'
import { useShallow } from 'zustand/react/shallow'
import { labelOverlay } from '../canvas/labels'
import { LevelCanvas } from '../canvas/level-canvas'
import { NoticeBar } from '../canvas/notice-bar'
import { CommandToolbar } from '../commands/buttons'
import { useDocks } from '../editor/docks'
import { useView } from '../editor/hooks'
import { Slot } from '../features/slot'
import { DockPanel, DockTabs } from './docks'
import { FEATURES } from './features'
import { LevelTitle } from './level-title'
import { TaskStatus } from './task-status'
import { ViewChoices } from './view-choices'

const OVERLAYS = [
  ...FEATURES.flatMap(({ overlays = [] }) => overlays),
  labelOverlay(FEATURES.flatMap(({ labels }) => labels ?? [])),
].sort((a, b) => a.order - b.order)

/** Under the 3D view the map draws nothing, and only measures the camera that both share. */
const NO_OVERLAYS: typeof OVERLAYS = []

/** The window's layout: the canvas first, and all else around it. */
export function Workspace(): ReactNode {
  const [left, right, bottom] = useDocks(
    useShallow((docks) => [docks.left.isOpen, docks.right.isOpen, docks.bottom.isOpen]),
  )
  const layout = useView((view) => view.layout)
  return (
    <div className="workspace">
      <header className="top-bar">
        <CommandToolbar place="left" label="File and history" />
        <LevelTitle />
        <CommandToolbar place="right" label="View" />
      </header>
      <div className="tool-options" role="group" aria-label="Tool options">
        <Slot name="toolOptions" />
        <ViewChoices />
      </div>
      <main className="work-area">
        <CommandToolbar place="rail" label="Tools" />
        <Group>
          {left && <DockPanel side="left" />}
          <Panel id="middle" className="canvas-column" minSize={320}>
            <Group orientation="vertical">
              <Panel id="canvas" minSize={160}>
                <div className={`canvas-slot ${layout}`}>
                  <div className="map-slot" inert={layout === 'space'}>
                    <LevelCanvas overlays={layout === 'space' ? NO_OVERLAYS : OVERLAYS} />
                  </div>
                  <Slot name="besideCanvas" />
                  <NoticeBar />
                  <div className="over-canvas">
                    <Slot name="banners" />
                    <Slot name="overCanvas" />
                  </div>
                </div>
              </Panel>
              {bottom && <DockPanel side="bottom" />}
            </Group>
            {!bottom && <DockTabs side="bottom" />}
          </Panel>
          {right && <DockPanel side="right" />}
        </Group>
      </main>
      <footer className="status-bar">
        <div className="status-pointer">
          <Slot name="pointerStatus" />
        </div>
        <TaskStatus />
        <Slot name="status" />
      </footer>
    </div>
  )
}
