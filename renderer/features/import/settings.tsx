import { useRef, type ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import { ALL_LEVELS, type ImportOptions } from '../../../shared/formats/import/source'
import { tidy } from '../../../shared/level/edits/tidy'
import type { ImportPreview } from '../../../shared/protocol/importing'
import { NumberField } from '../../controls/number-field'
import { optionsOf, Select } from '../../controls/select'
import { Slider } from '../../controls/slider'
import { Switch } from '../../controls/switch'

interface SettingsProps {
  options: ImportOptions
  change: (options: ImportOptions) => void
}

type Side = 'width' | 'height'

const POSITIVE = { min: LIMITS.smallest, max: LIMITS.magnitude }
const ANY = { min: -LIMITS.magnitude, max: LIMITS.magnitude }

const IMAGE_KINDS = [
  { id: 'mask', label: 'Barriers and areas' },
  { id: 'heightmap', label: 'Heights' },
] as const
const BYTE_ORDERS = [
  { id: 'guess', label: 'Guess' },
  { id: 'little', label: 'Little-endian (Windows)' },
  { id: 'big', label: 'Big-endian (Mac)' },
] as const

/** What decides how the file is read. A RAW file may need these before it can be read at all. */
export function ReadSettings(props: SettingsProps & { isRaw: boolean; preview?: ImportPreview }): ReactNode {
  const { options, change, isRaw, preview } = props
  const { raw } = options
  const kind = IMAGE_KINDS.find(({ id }) => id === preview?.format.id)
  const levels = [...optionsOf(preview?.levels ?? []), { id: ALL_LEVELS, label: 'All, as one world' }]
  // Lengths that were set for one level or one reading mean nothing for the next.
  const anew = { size: undefined, origin: undefined, cellSize: undefined }
  return (
    <>
      {kind && !isRaw && (
        <Select
          label="Image holds"
          options={IMAGE_KINDS}
          value={options.as ?? kind.id}
          onChange={(as) => change({ ...anew, as, preset: undefined })}
        />
      )}
      {levels.length > 2 && (
        <Select
          label="Level"
          options={levels}
          value={options.level ?? preview?.level}
          onChange={(level) => change({ ...anew, level })}
        />
      )}
      {preview?.format.id === 'heightmap' && (
        <Switch
          label="From a Unity terrain"
          isSelected={options.preset === 'unity'}
          onChange={(isOn) => change({ ...anew, preset: isOn ? 'unity' : undefined })}
        />
      )}
      {preview && !preview.isScene && preview.format.id !== 'heightmap' && (
        <Select
          label="Empty space is"
          options={optionsOf(preview.paints.map(({ id }) => id))}
          value={options.base ?? preview.paints[1].id}
          onChange={(base) => change({ base: base === preview.paints[1].id ? undefined : base })}
        />
      )}
      {isRaw && (
        <>
          <NumberField
            label="Pixels across"
            placeholder="a square"
            isWhole
            min={2}
            max={LIMITS.magnitude}
            value={raw?.columns}
            onChange={(columns) => change({ raw: { ...raw, columns } })}
            onClear={() => change({ raw: { ...raw, columns: undefined } })}
          />
          <Select
            label="Byte order"
            options={BYTE_ORDERS}
            value={raw?.byteOrder ?? 'guess'}
            onChange={(order) => change({ raw: { ...raw, byteOrder: order === 'guess' ? undefined : order } })}
          />
        </>
      )}
    </>
  )
}

export function ThresholdSetting({ value, change }: { value: number } & Pick<SettingsProps, 'change'>): ReactNode {
  return (
    <Slider
      label={`Dark below ${value}%`}
      min={0}
      max={100}
      value={value}
      onChange={(threshold) => change({ threshold })}
    />
  )
}

/** These follow the size until they are set. As values, they would change under the designer's typing. */
const FOLLOWERS: (keyof ImportOptions)[] = ['cellSize', 'radius', 'height']

/** Each field shows what the source gives until it is set, and again when it is emptied. */
export function PlaceSettings({ options, change, outcome }: SettingsProps & Pick<ImportPreview, 'outcome'>): ReactNode {
  // With a preset the origin is the engine's own, which is not the level's.
  const {
    origin = options.preset ? { x: 0, y: 0 } : outcome?.grid.origin,
    size = outcome?.grid,
    height = outcome?.height,
  } = options
  // One side follows the other in proportion, until the designer has typed both.
  const typedSides = useRef(new Set<Side>())
  const other = (typed: number, side: Side, otherSide: Side): number => {
    if (!options.size) typedSides.current.clear()
    typedSides.current.add(side)
    if (!size) return typed
    return typedSides.current.has(otherSide) ? size[otherSide] : tidy((size[otherSide] * typed) / size[side])
  }
  const field = (
    label: string,
    key: keyof ImportOptions,
    value: number | undefined,
    range: typeof ANY,
    make: (value: number) => unknown,
  ): ReactNode => (
    <NumberField
      label={label}
      {...(FOLLOWERS.includes(key) && options[key] === undefined
        ? { value: undefined, placeholder: value?.toString() }
        : { value })}
      {...range}
      onChange={(typed) => change({ [key]: make(typed) })}
      onClear={() => change({ [key]: undefined })}
    />
  )
  return (
    <section className="import-place" aria-label="Size and position">
      <h3>Size and position</h3>
      {field('Width', 'size', size?.width, POSITIVE, (width) => ({ width, height: other(width, 'width', 'height') }))}
      {field('Height', 'size', size?.height, POSITIVE, (height) => ({
        width: other(height, 'height', 'width'),
        height,
      }))}
      {field('Origin x', 'origin', origin?.x, ANY, (x) => ({ x, y: origin?.y ?? 0 }))}
      {field('Origin y', 'origin', origin?.y, ANY, (y) => ({ x: origin?.x ?? 0, y }))}
      {field('Cell size', 'cellSize', options.cellSize ?? outcome?.grid.cellSize, POSITIVE, Number)}
      {field('Agent radius', 'radius', options.radius ?? outcome?.radius, { ...ANY, min: 0 }, Number)}
      {outcome?.height && height && (
        <>
          {field('Black is at', 'height', height.min, ANY, (min) => ({ ...height, min }))}
          {field('White is at', 'height', height.max, ANY, (max) => ({ ...height, max }))}
        </>
      )}
      <Switch label="Flip top to bottom" isSelected={options.flipY ?? false} onChange={(flipY) => change({ flipY })} />
    </section>
  )
}
