import type { ReactNode } from 'react'
import { optionsOf, Select } from '../controls/select'
import { chooseFloor } from '../editor/choices'
import { useChosenAgent, useEditor, useFloorOptions, useLevel, useView } from '../editor/hooks'
import { floorOr, setView } from '../editor/view'

function FloorSwitcher(): ReactNode {
  const editor = useEditor()
  const floor = useView((view) => view.floor)
  const chosen = useLevel((level) => floorOr(level, floor).id)
  const floors = useFloorOptions()
  return <Select label="Floor" value={chosen} options={floors} onChange={(floor) => chooseFloor(editor, floor)} />
}

/** Which agent and floor the canvas shows. */
export function ViewChoices(): ReactNode {
  const editor = useEditor()
  const agents = useLevel((level) => level.agents)
  const { id } = useChosenAgent()
  return (
    <div className="view-choices">
      <Select label="Agent" value={id} options={optionsOf(agents)} onChange={(agent) => setView(editor, { agent })} />
      <FloorSwitcher />
    </div>
  )
}
