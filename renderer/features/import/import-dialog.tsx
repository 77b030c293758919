import { useState, type ReactNode } from 'react'
import { DEFAULT_THRESHOLD, RAW_EXTENSIONS } from '../../../shared/formats/image/defaults'
import type { ImportOptions } from '../../../shared/formats/import/source'
import { extensionOf } from '../../../shared/formats/source-file'
import type { ImportPreview } from '../../../shared/protocol/importing'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { MappingList } from './mapping-list'
import { Preview } from './preview'
import { SceneSettings } from './scene-settings'
import { PlaceSettings, ReadSettings, ThresholdSetting } from './settings'
import { usePreview } from './use-preview'
import './import.css'

interface ImportChoice {
  options: ImportOptions
  preview: ImportPreview
}

export interface ImportDialogProps {
  /** The source's file name. */
  name: string
  /** Those of an earlier import, of which only the mapping can change: paint and routes rely on its place. */
  earlier?: ImportOptions
  /** Gives whether the choice was taken. If not, the dialog stays as it is. */
  submit: (choice: ImportChoice) => Promise<boolean>
  /** The same, to add the source to the open level. */
  add?: (choice: ImportChoice) => Promise<boolean>
  close: () => void
}

function Refusal({ problem, close }: { problem: string; close: () => void }): ReactNode {
  const ok = (
    <Button variant="primary" autoFocus onPress={close}>
      OK
    </Button>
  )
  return (
    <Dialog title="The file cannot be imported" role="alertdialog" width={480} onClose={close} actions={ok}>
      <div className="message">{problem}</div>
    </Dialog>
  )
}

export function ImportDialog({ name, earlier, submit, add, close }: ImportDialogProps): ReactNode {
  const [options, setOptions] = useState(earlier ?? {})
  const change = (changed: ImportOptions): void => setOptions((last) => ({ ...last, ...changed }))
  const state = usePreview(options)
  const { preview, problem, isCurrent } = state
  const isRaw = RAW_EXTENSIONS.includes(extensionOf(name))
  // No setting can help a file that was never read, except the width of a RAW.
  if (problem && !preview && !isRaw) return <Refusal problem={problem} close={() => close()} />
  const Settings = preview?.isScene ? SceneSettings : PlaceSettings
  const canSubmit = preview !== undefined && problem === undefined && (isCurrent || !earlier)
  return (
    <Dialog
      title={earlier ? `Mapping of ${name}` : `Import ${name}`}
      width={1040}
      guardsFields
      onClose={() => close()}
      actions={
        <>
          <p className="import-hint muted">
            {earlier
              ? 'Your own paint stays.'
              : 'Import makes a new level; Add keeps the open one. Both follow this file as it changes.'}
          </p>
          <Button onPress={() => close()}>Cancel</Button>
          {add && (
            <Button
              isDisabled={!canSubmit}
              onPress={async () => preview && (await add({ options, preview })) && close()}
            >
              Add to this level
            </Button>
          )}
          <Button
            variant="primary"
            isDisabled={!canSubmit}
            onPress={async () => preview && (await submit({ options, preview })) && close()}
          >
            {earlier ? 'Apply' : 'Import'}
          </Button>
        </>
      }
    >
      <div className="import">
        <Preview
          state={state}
          flipY={options.preset ? !options.flipY : options.flipY}
          rules={options.mapping ?? []}
          onChange={(mapping) => change({ mapping })}
        />
        <div className="import-side">
          {!earlier && <ReadSettings options={options} change={change} preview={preview} isRaw={isRaw} />}
          {preview?.format.id === 'mask' && (
            <ThresholdSetting value={options.threshold ?? DEFAULT_THRESHOLD} change={change} />
          )}
          {preview && preview.format.id !== 'heightmap' && (
            <MappingList preview={preview} chosen={options.mapping ?? []} onChange={(mapping) => change({ mapping })} />
          )}
          {preview && !earlier && <Settings options={options} change={change} outcome={preview.outcome} />}
        </div>
      </div>
    </Dialog>
  )
}
