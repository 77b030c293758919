import type { ReactNode } from 'react'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { LevelCanvas } from '../canvas/level-canvas'
import { CommandToolbar } from '../commands/buttons'
import { Slot } from '../features/slot'
import { FEATURES } from './features'
import { LevelTitle } from './level-title'
import { SidePanels } from './side-panels'
import { TaskStatus } from './task-status'
import { ViewChoices } from './view-choices'

const OVERLAYS = FEATURES.flatMap(({ overlays = [] }) => overlays).sort((a, b) => a.order - b.order)

/** The window's layout: the canvas first, and all else around it. */
export function Workspace(): ReactNode {
  return (
    <div className="workspace">
      <header className="top-bar">
        <CommandToolbar place="left" label="File and history" />
        <LevelTitle />
        <CommandToolbar place="right" label="View" />
      </header>
      <main className="work-area">
        <CommandToolbar place="rail" label="Tools" />
        <Group>
          <Panel className="canvas-column" minSize={420}>
            <div className="tool-options">
              <Slot name="toolOptions" />
              <ViewChoices />
            </div>
            <div className="canvas-slot">
              <LevelCanvas overlays={OVERLAYS} />
              <div className="over-canvas">
                <Slot name="banners" />
                <Slot name="overCanvas" />
              </div>
            </div>
          </Panel>
          <Separator className="splitter" aria-label="Resize the panels" />
          <Panel defaultSize={300} minSize={260} maxSize={560} groupResizeBehavior="preserve-pixel-size">
            <div className="side-panels">
              <SidePanels />
            </div>
          </Panel>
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
