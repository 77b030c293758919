import type { ReactNode } from 'react'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { LevelCanvas } from '../canvas/level-canvas'
import { MeshStatus } from '../navmesh/figures'
import { PointerStatus } from '../panels/pointer-status'
import { SidePanels } from '../panels/side-panels'
import { ToolOptions } from '../panels/tool-options'
import { Banners } from './banners'
import { LevelTitle } from './level-title'
import { GraphStatus, TaskStatus } from './status'
import { CommandToolbar } from './toolbars'
import { Welcome } from './welcome'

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
              <ToolOptions />
            </div>
            <div className="canvas-slot">
              <LevelCanvas />
              <div className="over-canvas">
                <Banners />
                <Welcome />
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
          <PointerStatus />
        </div>
        <TaskStatus />
        <MeshStatus />
        <GraphStatus />
      </footer>
    </div>
  )
}
