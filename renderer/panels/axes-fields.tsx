/** The level's scale and axes, in its panel and in the export dialog. */
import type { ReactNode } from 'react'
import { LIMITS } from '../../shared/base/limits'
import { AXES_PRESETS, BEARINGS, spansSpace } from '../../shared/level/axes'
import { setOptional } from '../../shared/level/edits/ids'
import type { Axes, Bearing } from '../../shared/level/types'
import { NumberField } from '../controls/number-field'
import { optionsOf, Select } from '../controls/select'
import type { Editor } from '../editor/editor'
import { edit } from '../editor/history'

const NAMES = ['x', 'y', 'z'] as const
const UNSET = { id: 'unset', label: "Each format's own" }

const keyOf = (axes: Omit<Axes, 'scale'>): string => NAMES.map((name) => `${name} ${axes[name]}`).join(', ')

/** Engines that agree share a line. */
const PRESETS = [...new Set(Object.values(AXES_PRESETS).map(keyOf))].map((id) => {
  const alike = Object.entries(AXES_PRESETS).filter(([, axes]) => keyOf(axes) === id)
  return { id, label: alike.map(([name]) => name).join(', '), axes: alike[0][1] }
})

export function setAxes(editor: Editor, axes: Axes | undefined): void {
  edit(editor, 'Change scale and axes', (draft) => setOptional(draft, 'axes', axes))
}

/** The axis that ran that way takes this one's old bearing. */
function turnAxis(axes: Axes, name: (typeof NAMES)[number], bearing: Bearing): Axes {
  const turned = { ...axes, [name]: bearing }
  const swaps = NAMES.filter((other) => other !== name).map((other) => ({ ...turned, [other]: axes[name] }))
  return [turned, ...swaps].find(spansSpace) ?? axes
}

export interface AxesProps {
  axes: Axes | undefined
  onChange: (axes: Axes | undefined) => void
}

export function AxesFields({ axes, onChange }: AxesProps): ReactNode {
  const chosen = axes ? keyOf(axes) : UNSET.id
  const custom = axes && !PRESETS.some(({ id }) => id === chosen) ? [{ id: chosen, label: chosen }] : []
  const choose = (id: string): void => {
    const preset = PRESETS.find((each) => each.id === id)
    if (id !== chosen) onChange(preset && { scale: 1, ...axes, ...preset.axes })
  }
  return (
    <>
      <Select label="Axes" value={chosen} options={[UNSET, ...PRESETS, ...custom]} onChange={choose} />
      <NumberField
        label="Scale"
        isDisabled={!axes}
        value={axes?.scale ?? 1}
        min={LIMITS.smallest}
        max={LIMITS.magnitude}
        onChange={(scale) => axes && onChange({ ...axes, scale })}
      />
    </>
  )
}

export function BearingFields({ axes, onChange }: AxesProps): ReactNode {
  return (
    <>
      {axes &&
        NAMES.map((name) => (
          <Select
            key={name}
            label={`${name} points`}
            value={axes[name]}
            options={optionsOf(BEARINGS)}
            onChange={(bearing) => onChange(turnAxis(axes, name, bearing as Bearing))}
          />
        ))}
      <p className="note">For exports and loaders. The scale is engine units to one unit of the level.</p>
    </>
  )
}
