import { ChevronDown, ChevronUp } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components'
import { Panel, Separator } from 'react-resizable-panels'
import type { DockSide } from '../../shared/protocol/docks'
import { IconButton } from '../controls/button'
import { changeDock, showPanel, useDocks } from '../editor/docks'
import { useEditor } from '../editor/hooks'
import { Slot } from '../features/slot'
import { FEATURES } from './features'
import './docks.css'

export const DOCK_NAMES: Record<DockSide, string> = { left: 'Left dock', right: 'Right dock', bottom: 'Bottom drawer' }

/** In CSS pixels. */
const LEAST_SIZE = { left: 230, right: 250, bottom: 130 }

/** A shut drawer keeps its tabs, so that its counts still show. */
export function DockTabs({ side }: { side: DockSide }): ReactNode {
  const editor = useEditor()
  const panels = FEATURES.flatMap((feature) => feature.panels ?? []).filter(({ dock }) => dock === side)
  const isOpen = useDocks((docks) => docks[side].isOpen)
  const chosen = useDocks((docks) => docks[side].panel)
  const { id, Content } = panels.find((panel) => panel.id === chosen) ?? panels[0]
  return (
    <Tabs
      className={isOpen ? 'tabs' : 'tabs shut'}
      selectedKey={id}
      onSelectionChange={(key) => changeDock(side, { panel: String(key) })}
    >
      <div className="tab-bar">
        <TabList className="tab-list" aria-label={DOCK_NAMES[side]}>
          {panels.map(({ id, title, Badge }) => (
            <Tab key={id} id={id} className="tab" onPress={() => showPanel(side, id)}>
              {title}
              {Badge && <Badge />}
            </Tab>
          ))}
        </TabList>
        {side === 'bottom' && (
          <IconButton
            icon={isOpen ? ChevronDown : ChevronUp}
            label={isOpen ? 'Shut the drawer' : 'Open the drawer'}
            tooltipPlacement="top"
            onPress={() => changeDock(side, { isOpen: !isOpen })}
          />
        )}
      </div>
      <TabPanel key={id} id={id} className="tab-panel">
        {isOpen && <Content key={editor.id} />}
      </TabPanel>
    </Tabs>
  )
}

/** An open dock, with the splitter on its inner side. */
export function DockPanel({ side }: { side: DockSide }): ReactNode {
  const [firstSize] = useState(() => useDocks.getState()[side].size)
  const splitter = (
    <Separator
      className={side === 'bottom' ? 'splitter across' : 'splitter'}
      aria-label={`Resize the ${DOCK_NAMES[side].toLowerCase()}`}
    />
  )
  return (
    <>
      {side !== 'left' && splitter}
      <Panel
        id={side}
        defaultSize={firstSize}
        minSize={LEAST_SIZE[side]}
        maxSize={720}
        groupResizeBehavior="preserve-pixel-size"
        onResize={({ inPixels }) => changeDock(side, { size: inPixels })}
      >
        <div className={`dock ${side}`}>
          <DockTabs side={side} />
          {side === 'left' && <Slot name="underLeftDock" />}
        </div>
      </Panel>
      {side === 'left' && splitter}
    </>
  )
}
