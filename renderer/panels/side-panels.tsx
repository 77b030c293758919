import './panels.css'
import { useEffect, type ReactNode } from 'react'
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { useDocument } from '../document/store'
import { useView } from '../document/view'
import { putPanelAway, showPanel, useShownPanels } from './shown'
import { PANELS, type SidePanel } from './table'

function TabGroup({ group, label }: { group: SidePanel['group']; label: string }): ReactNode {
  const panels = PANELS.filter((panel) => panel.group === group)
  const shown = useShownPanels(({ recent }) => recent.find((id) => panels.some((panel) => panel.id === id)))
  return (
    <Tabs className="tabs" selectedKey={shown ?? panels[0].id} onSelectionChange={(id) => showPanel(String(id))}>
      <TabList className="tab-list" aria-label={label}>
        {panels.map(({ id, title, Badge }) => (
          <Tab key={id} id={id} className="tab">
            {title}
            {Badge && <Badge />}
          </Tab>
        ))}
      </TabList>
      {panels.map(({ id, Content }) => (
        <TabPanel key={id} id={id} className="tab-panel">
          <Content />
        </TabPanel>
      ))}
    </Tabs>
  )
}

/** What the designer selects comes up in the inspector, but not a route that is only being placed or watched. */
function followSelection(): () => void {
  return useDocument.subscribe(({ selection }, previous) => {
    if (selection === previous.selection) return
    const isSelecting = useView.getState().tool === 'select'
    if (selection.some(({ kind }) => isSelecting || kind !== 'routes')) showPanel('inspector')
  })
}

/** Taking up another tool leaves the inspector empty, so the panel that it displaced comes back. */
function followTool(): () => void {
  return useView.subscribe(({ tool }, previous) => {
    if (tool !== previous.tool && tool !== 'select') putPanelAway('inspector')
  })
}

export function SidePanels(): ReactNode {
  useEffect(followSelection, [])
  useEffect(followTool, [])
  return (
    <Group orientation="vertical">
      <Panel defaultSize="46%" minSize={120}>
        <TabGroup group="upper" label="Level panels" />
      </Panel>
      <Separator className="splitter across" aria-label="Share the height between the panels" />
      <Panel minSize={120}>
        <TabGroup group="lower" label="Result panels" />
      </Panel>
    </Group>
  )
}
