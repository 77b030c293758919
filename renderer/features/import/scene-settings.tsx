import type { ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import type { ImportOptions } from '../../../shared/formats/import/source'
import type { ImportPreview } from '../../../shared/protocol/importing'
import { NumberField } from '../../controls/number-field'
import { Select } from '../../controls/select'

const UP_AXES = [
  { id: 'y', label: 'Y (glTF, Godot, Unity)' },
  { id: 'z', label: 'Z (Blender, Unreal, CAD)' },
] as const

interface SceneSettingsProps extends Pick<ImportPreview, 'outcome'> {
  options: ImportOptions
  change: (options: ImportOptions) => void
}

/** Each field shows what suits the scene until it is set, and again when it is emptied. */
export function SceneSettings({ options, change, outcome }: SceneSettingsProps): ReactNode {
  type Key = 'scale' | 'agentHeight' | 'radius' | 'step' | 'maxSlope' | 'cellSize'
  const field = (label: string, key: Key, usual: number | undefined, min: number = LIMITS.smallest): ReactNode => (
    <NumberField
      label={label}
      value={options[key]}
      placeholder={usual?.toString()}
      min={min}
      max={key === 'maxSlope' ? 90 : LIMITS.magnitude}
      onChange={(value) => change({ [key]: value })}
      onClear={() => change({ [key]: undefined })}
    />
  )
  return (
    <>
      <Select label="Up is" options={UP_AXES} value={options.up ?? 'y'} onChange={(up) => change({ up })} />
      <section className="import-place" aria-label="Agent and cells">
        <h3>Agent and cells</h3>
        {field('Agent height', 'agentHeight', outcome?.scene?.height)}
        {field('Agent radius', 'radius', outcome?.radius, 0)}
        {field('Step height', 'step', outcome?.scene?.step, 0)}
        {field('Max slope (°)', 'maxSlope', outcome?.scene?.maxSlope, 0)}
        {field('Cell size', 'cellSize', outcome?.grid.cellSize)}
        {field('Scale', 'scale', 1)}
      </section>
    </>
  )
}
