import { useState, type ReactNode } from 'react'
import { Radio, RadioGroup } from 'react-aria-components'
import type { ExportChoice, ExportFormatInfo } from '../../shared/protocol/requests'
import { Button } from '../controls/button'
import { Dialog } from '../controls/dialog'
import { Select } from '../controls/select'
import { Switch } from '../controls/switch'
import { currentLevel } from '../document/store'
import { chosenAgent } from '../document/view'
import { request } from '../session/bridge'
import { useFile } from '../session/file'
import { showDialog } from './dialogs'
import { exportLevel } from './exporting'

interface ExportDialogProps {
  formats: ExportFormatInfo[]
  close: (choice?: ExportChoice) => void
}

function ExportDialog({ formats, close }: ExportDialogProps): ReactNode {
  const last = useFile.getState().file?.lastExport
  const level = currentLevel()
  const [formatId, setFormatId] = useState(last?.format)
  const [agent, setAgent] = useState((level.agents.find(({ id }) => id === last?.agent) ?? chosenAgent(level)).id)
  const [onSave, setOnSave] = useState(last?.onSave ?? false)
  const format = formats.find(({ id }) => id === formatId) ?? formats[0]
  const submit = (): void => close({ format: format.id, agent: format.perAgent ? agent : undefined, onSave })
  const agents = level.agents.map(({ id }) => ({ id, label: id }))
  return (
    <Dialog
      title="Export"
      width={540}
      onClose={() => close()}
      onSubmit={submit}
      actions={
        <>
          <Button onPress={() => close()}>Cancel</Button>
          <Button variant="primary" autoFocus onPress={submit}>
            Export…
          </Button>
        </>
      }
    >
      <RadioGroup className="choices" aria-label="Format" value={format.id} onChange={setFormatId}>
        {formats.map(({ id, label, extension, summary }) => (
          <Radio key={id} className="choice" value={id}>
            <strong>{label}</strong>
            <span className="muted">.{extension}</span>
            {summary && <span className="choice-summary muted">{summary}</span>}
          </Radio>
        ))}
      </RadioGroup>
      <Select
        label="Agent"
        isDisabled={!format.perAgent}
        options={format.perAgent ? agents : [{ id: agent, label: 'All agents' }]}
        value={agent}
        onChange={setAgent}
      />
      <Switch
        label="Export again on each save, for a game that reloads live"
        isSelected={onSave}
        onChange={setOnSave}
      />
    </Dialog>
  )
}

export async function chooseExport(): Promise<void> {
  const formats = await request('exportFormats', undefined)
  const choice = await showDialog<ExportChoice>((close) => <ExportDialog formats={formats} close={close} />)
  if (choice) await exportLevel(choice)
}
