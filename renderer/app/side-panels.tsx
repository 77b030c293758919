import type { ReactNode } from 'react'
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { useEditor } from '../editor/hooks'
import { showPanel, useShownPanels } from '../editor/shown-panels'
import type { SidePanel } from '../features/feature'
import { FEATURES } from './features'

function TabGroup({ group, label }: { group: SidePanel['group']; label: string }): ReactNode {
  const editor = useEditor()
  const panels = FEATURES.flatMap((feature) => feature.panels ?? []).filter((panel) => panel.group === group)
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
          <Content key={editor.id} />
        </TabPanel>
      ))}
    </Tabs>
  )
}

export function SidePanels(): ReactNode {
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
