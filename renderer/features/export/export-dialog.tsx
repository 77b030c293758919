import { useState, type ReactNode } from 'react'
import { Radio, RadioGroup } from 'react-aria-components'
import type { Axes } from '../../../shared/level/types'
import { isSameExport, type ExportFormatInfo, type Payload } from '../../../shared/protocol/requests'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'
import { optionsOf, Select } from '../../controls/select'
import { Switch } from '../../controls/switch'
import type { Editor } from '../../editor/editor'
import { undo } from '../../editor/history'
import { useEditor, useFile } from '../../editor/hooks'
import { request } from '../../editor/main-process/bridge'
import { chosenAgent, chosenFloor } from '../../editor/view'
import { AxesFields, setAxes as setLevelAxes } from '../../panels/axes-fields'
import { ExportList } from './export-list'
import { exportLevel, listedExports } from './exporting'

interface Chosen {
  wanted: Payload<'export'>
  axes: Axes | undefined
}

interface ExportDialogProps {
  formats: ExportFormatInfo[]
  close: (chosen?: Chosen) => void
}

function ExportDialog({ formats, close }: ExportDialogProps): ReactNode {
  const editor = useEditor()
  const last = listedExports(editor).at(0)
  const { level } = editor
  const [formatId, setFormatId] = useState(last?.format)
  const [agent, setAgent] = useState((level.agents.find(({ id }) => id === last?.agent) ?? chosenAgent(editor)).id)
  const [floor, setFloor] = useState((level.floors.find(({ id }) => id === last?.floor) ?? chosenFloor(editor)).id)
  const [wantedExtension, setExtension] = useState(last?.extension)
  const [wantsOnSave, setOnSave] = useState<boolean>()
  const [axes, setAxes] = useState(level.axes)
  const exports = useFile(({ file }) => file.exports)
  const format = formats.find(({ id }) => id === formatId) ?? formats[0]
  const variants = format.variants ?? []
  const { extension } = variants.find((each) => each.extension === wantedExtension) ?? format
  const subject = {
    format: format.id,
    agent: format.perAgent ? agent : undefined,
    floor: format.perFloor ? floor : undefined,
    extension: format.variants && extension,
  }
  const onSave = wantsOnSave ?? exports?.find((target) => isSameExport(target, subject))?.onSave ?? false
  const submit = (): void =>
    close({ wanted: { choice: { ...subject, onSave } }, axes: format.hasAxes ? axes : level.axes })
  return (
    <Dialog
      title="Export"
      width={640}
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
      <div className="export-columns">
        <RadioGroup className="choices" aria-label="Format" value={format.id} onChange={setFormatId}>
          {formats.map((each) => (
            <Radio key={each.id} className="choice" value={each.id}>
              <strong>{each.label}</strong>
              <span className="muted">.{each === format ? extension : each.extension}</span>
            </Radio>
          ))}
        </RadioGroup>
        <div className="export-options">
          <p className="muted">{format.summary}</p>
          {format.perAgent && (
            <Select label="Agent" options={optionsOf(level.agents)} value={agent} onChange={setAgent} />
          )}
          {format.perFloor && (
            <Select label="Floor" options={optionsOf(level.floors)} value={floor} onChange={setFloor} />
          )}
          {format.variants && (
            <Select
              label="File"
              options={variants.map((each) => ({ id: each.extension, label: each.label }))}
              value={extension}
              onChange={setExtension}
            />
          )}
          {format.hasAxes && (
            <>
              <AxesFields axes={axes} onChange={setAxes} />
              <p className="note">Scale and axes are saved in the level.</p>
            </>
          )}
        </div>
      </div>
      <Switch
        label="Export again on each save, for a game that reloads live"
        isSelected={onSave}
        onChange={setOnSave}
      />
      <ExportList formats={formats} onRepeat={(path) => close({ wanted: { path }, axes: level.axes })} />
    </Dialog>
  )
}

export async function chooseExport(editor: Editor): Promise<void> {
  const formats = await request('exportFormats', undefined)
  const chosen = await showDialog<Chosen>((close) => <ExportDialog formats={formats} close={close} />)
  if (!chosen) return
  const before = editor.level
  if (chosen.axes !== before.axes) setLevelAxes(editor, chosen.axes)
  const withAxes = editor.level
  // The dialog that asks for the file can be cancelled too.
  if (!(await exportLevel(editor, chosen.wanted)) && withAxes !== before && editor.level === withAxes) undo(editor)
}
