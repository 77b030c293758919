import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { setOptional } from '../../../shared/level/edits/ids'
import type { PenaltyShape } from '../../../shared/level/shape-types'
import { Button } from '../../controls/button'
import { NumberField } from '../../controls/number-field'
import { optionsOf, Select } from '../../controls/select'
import { penaltyInk } from '../../editor/edits/ink'
import { edit } from '../../editor/history'
import { useDocument, useEditor, useLevel, usePenalties } from '../../editor/hooks'
import { penaltyShapesOf, type PenaltyItem } from '../../editor/item'
import { NameField } from '../../panels/common-fields'
import { GeometryFields } from '../../panels/geometry-fields'

export function PenaltyFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const penalties = usePenalties()
  const item = useDocument(({ selection }) => selection[0]) as PenaltyItem
  const shape = useLevel((level) => penaltyShapesOf(level, item).at(item.index))
  if (!shape) return null
  const set = <Key extends keyof PenaltyShape>(key: Key, value: PenaltyShape[Key]): boolean =>
    edit(editor, 'Change penalty', (draft) => setOptional(penaltyShapesOf(draft, item)[item.index], key, value))
  const moveTo = (other: string): void =>
    void (
      other !== id &&
      edit(editor, 'Change penalty', (draft) => {
        penaltyShapesOf(draft, item).splice(item.index, 1)
        return [penaltyInk(editor, other)(draft, shape)]
      })
    )
  return (
    <>
      <NameField item={item} />
      <Select label="Penalty" value={id} options={optionsOf(penalties)} onChange={moveTo} />
      <NumberField
        label="Strength"
        value={shape.amount}
        min={0}
        step={0.5}
        onChange={(amount) => set('amount', amount)}
      />
      <NumberField
        label="Falloff"
        value={shape.falloff ?? 0}
        min={0}
        step={editor.level.cellSize}
        onChange={(falloff) => set('falloff', falloff || undefined)}
      />
      <GeometryFields />
      {shape.erasures && (
        <Button icon={Undo2} onPress={() => set('erasures', undefined)}>
          Restore erased parts
        </Button>
      )}
    </>
  )
}
