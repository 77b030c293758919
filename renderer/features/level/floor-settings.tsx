import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { LIMITS } from '../../../shared/base/limits'
import { suggestSlopeSmoothing } from '../../../shared/formats/image/heights'
import { BARRIER, nameOf } from '../../../shared/level/defaults'
import { renameFloor, setSeaLevel } from '../../../shared/level/edits/floors'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import type { Floor } from '../../../shared/level/types'
import type { HeightImage } from '../../../shared/surface/heights'
import { Button, IconButton } from '../../controls/button'
import { showFailure } from '../../controls/dialogs'
import { NumberField } from '../../controls/number-field'
import { optionsOf, Select } from '../../controls/select'
import { Slider } from '../../controls/slider'
import { Switch } from '../../controls/switch'
import { TextField } from '../../controls/text-field'
import type { Editor } from '../../editor/editor'
import { chooseImage } from '../../editor/files/image-files'
import { edit } from '../../editor/history'
import { useDragEdit, useEditor, useLevel } from '../../editor/hooks'

type Settings = Omit<Floor, 'layers'>

const IMAGE_NAMES = { background: 'terrain image', heightmap: 'heightmap' }

function editFloor(editor: Editor, { id }: Settings, label: string, change: (floor: Floor) => unknown): void {
  edit(editor, label, (draft) => void change(withId(draft.floors, id)))
}

async function replaceImage(editor: Editor, floor: Settings, kind: keyof typeof IMAGE_NAMES): Promise<void> {
  try {
    const file = await chooseImage(editor, kind)
    if (file === undefined) return
    const { width, height, cellSize } = editor.level
    const { min = 0, max = Number((Math.min(width, height) / 10).toPrecision(1)) } = floor.heightmap ?? {}
    editFloor(editor, floor, `Set ${IMAGE_NAMES[kind]}`, (draft) => {
      // The box, and how a RAW file is read, were the old image's own.
      if (kind === 'background') draft.background = { ...floor.background, file, fromScene: undefined }
      else {
        const image = editor.images.getState().heights.get(file) as HeightImage
        draft.heightmap = { ...floor.heightmap, file, min, max }
        setOptional(draft.heightmap, 'slopeSmoothing', suggestSlopeSmoothing(image, max - min, width, cellSize))
      }
      for (const key of ['box', 'raw']) Reflect.deleteProperty(draft[kind] ?? {}, key)
    })
  } catch (error) {
    await showFailure('The image could not be read', error)
  }
}

function ImageField({
  floor,
  kind,
  label,
}: {
  floor: Settings
  kind: keyof typeof IMAGE_NAMES
  label: string
}): ReactNode {
  const editor = useEditor()
  const file = floor[kind]?.file
  const name = IMAGE_NAMES[kind]
  return (
    <div className="field image-field">
      <span className="field-label">{label}</span>
      <Button
        aria-label={`Choose ${name}${file ? `: ${file}` : ''}`}
        onPress={() => void replaceImage(editor, floor, kind)}
      >
        <span className="ellipsis">{file?.split('/').at(-1) ?? 'Choose…'}</span>
      </Button>
      {file && (
        <IconButton
          icon={X}
          label={`Remove ${name}`}
          onPress={() => editFloor(editor, floor, `Remove ${name}`, (draft) => setOptional(draft, kind, undefined))}
        />
      )}
    </div>
  )
}

export function FloorSettings({ floor }: { floor: Settings }): ReactNode {
  const editor = useEditor()
  const { id, background, heightmap } = floor
  const paints = [BARRIER, ...useLevel((level) => level.areas)]
  const fade = useDragEdit('Change image opacity', (opacity: number) => (draft) => {
    if (background) withId(draft.floors, id).background = { ...background, opacity }
  })
  const setSea = (value?: number): boolean => edit(editor, 'Change sea level', (draft) => setSeaLevel(draft, id, value))
  const setHeights = (change: Partial<Floor['heightmap']>): void =>
    editFloor(editor, floor, 'Change heightmap', (draft) => Object.assign(draft.heightmap ?? {}, change))
  return (
    <>
      <TextField
        label="Floor name"
        value={nameOf(floor)}
        onChange={(name) => edit(editor, 'Rename floor', (draft) => renameFloor(draft, id, name.trim()))}
      />
      {floor.sceneGround ? (
        <p className="note">Its ground and its heights come from a 3D scene.</p>
      ) : (
        <NumberField
          label="Elevation"
          value={floor.elevation}
          onChange={(value) => editFloor(editor, floor, 'Change elevation', (draft) => (draft.elevation = value))}
        />
      )}
      <Select
        label="Base"
        value={floor.base}
        options={optionsOf(paints)}
        onChange={(base) => editFloor(editor, floor, 'Change base', (draft) => (draft.base = base))}
      />
      <NumberField
        label="Sea level"
        value={floor.seaLevel}
        placeholder="no sea"
        step={0.1}
        onChange={setSea}
        onClear={setSea}
      />
      <ImageField floor={floor} kind="background" label="Terrain image" />
      {background && <Slider label="Opacity" value={background.opacity ?? 1} min={0} max={1} step={0.05} {...fade} />}
      {!floor.sceneGround && <ImageField floor={floor} kind="heightmap" label="Heightmap" />}
      {heightmap && (
        <>
          <NumberField label="Black is at" value={heightmap.min} onChange={(min) => setHeights({ min })} />
          <NumberField label="White is at" value={heightmap.max} onChange={(max) => setHeights({ max })} />
          <NumberField
            label="Smooth slopes"
            value={heightmap.slopeSmoothing ?? 0}
            isWhole
            min={0}
            max={LIMITS.slopeSmoothing}
            onChange={(slopeSmoothing) => setHeights({ slopeSmoothing })}
          />
          <p className="note">
            Slopes are averaged over this many cells all round, which clears the speckle of a noisy image.
          </p>
          <Switch
            label="Rows run from the bottom"
            isSelected={heightmap.flipY ?? false}
            onChange={(flipY) => setHeights({ flipY })}
          />
        </>
      )}
    </>
  )
}
