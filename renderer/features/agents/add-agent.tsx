import { Plus, Sparkles } from 'lucide-react'
import type { ReactNode } from 'react'
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import { addPresetAgent, AGENT_PRESETS, type PresetId } from '../../../shared/level/edits/agent-presets'
import { addAgent } from '../../../shared/level/edits/agents'
import { IconButton } from '../../controls/button'
import { startTyping } from '../../controls/text-field'
import type { Editor } from '../../editor/editor'
import { edit } from '../../editor/history'
import { useEditor } from '../../editor/hooks'
import { chosenAgent, setView } from '../../editor/view'

/** Without a preset it is a copy of the chosen agent, whose name is to be typed. */
function add(editor: Editor, preset?: PresetId): void {
  const like = chosenAgent(editor)
  if (!edit(editor, 'Add agent', (draft) => void (preset ? addPresetAgent(draft, preset) : addAgent(draft, like))))
    return
  const [{ id }] = editor.level.agents.slice(-1)
  setView(editor, { agent: id })
  if (!preset) startTyping(id)
}

export function AddAgent(): ReactNode {
  const editor = useEditor()
  return (
    <>
      <MenuTrigger>
        <IconButton icon={Sparkles} label="Add from a preset" />
        <Popover className="popover" placement="bottom start">
          <Menu className="menu" onAction={(preset) => add(editor, preset as PresetId)}>
            {Object.entries(AGENT_PRESETS).map(([id, { label }]) => (
              <MenuItem key={id} id={id} className="menu-item">
                {label}
              </MenuItem>
            ))}
          </Menu>
        </Popover>
      </MenuTrigger>
      <IconButton icon={Plus} label="Add agent" onPress={() => add(editor)} />
    </>
  )
}
