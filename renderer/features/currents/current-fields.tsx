import { ArrowLeftRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Pair } from '../../../shared/base/geometry'
import { LIMITS } from '../../../shared/base/limits'
import { sineAndCosine } from '../../../shared/base/trigonometry'
import { hasCourse } from '../../../shared/level/curve'
import { reverseCurrent } from '../../../shared/level/edits/currents'
import { setOptional } from '../../../shared/level/edits/ids'
import { tidy } from '../../../shared/level/edits/tidy'
import type { Current } from '../../../shared/level/types'
import { Button } from '../../controls/button'
import { NumberField } from '../../controls/number-field'
import { Switch } from '../../controls/switch'
import { edit } from '../../editor/history'
import { useChosenFloor, useEditor, useEditorStore, useLevel, useView } from '../../editor/hooks'
import { currentOf } from '../../editor/item'
import { setView } from '../../editor/view'
import { NameField } from '../../panels/common-fields'
import { GeometryFields } from '../../panels/geometry-fields'
import { ToolNumber } from '../../panels/tool-number'
import { toolStateOf } from '../../tools/active-tool'
import { currentTool } from './current-tool'

const STRENGTH = { label: 'Strength', min: 0, max: LIMITS.currentStrength, step: 0.1 }

export function CurrentOptions(): ReactNode {
  const editor = useEditor()
  const isOneWay = useView((view) => view.isOneWay)
  if (!useEditorStore(toolStateOf, ({ tool }) => tool === currentTool)) return null
  return (
    <>
      <ToolNumber name="currentStrength" {...STRENGTH} />
      <Switch label="One way" isSelected={isOneWay} onChange={(isOn) => setView(editor, { isOneWay: isOn })} />
    </>
  )
}

export function CurrentFields({ id }: { id: string }): ReactNode {
  const editor = useEditor()
  const item = { kind: 'currents', floor: useChosenFloor().id, id } as const
  const current = useLevel((level) => currentOf(level, item))
  if (!current) return null
  const { strength, oneWay = false, direction } = current
  const change = (label: string, apply: (held: Current) => unknown): boolean =>
    edit(editor, label, (draft) => void apply(currentOf(draft, item) as Current))
  const turnTo = (degrees: number): Pair => sineAndCosine(degrees).map(tidy).reverse() as Pair
  return (
    <>
      <NameField item={item} />
      <NumberField
        {...STRENGTH}
        value={strength}
        onChange={(value) => change('Change current', (held) => (held.strength = value))}
      />
      <Switch
        label="One way"
        isSelected={oneWay}
        onChange={(isOn) => change('Change current', (held) => setOptional(held, 'oneWay', isOn || undefined))}
      />
      <NumberField
        label="Heading (°)"
        value={direction && tidy((Math.atan2(direction[1], direction[0]) * 180) / Math.PI)}
        placeholder="along the stroke"
        step={15}
        onChange={(degrees) => change('Turn current', (held) => (held.direction = turnTo(degrees)))}
        onClear={hasCourse(current.shape) ? () => change('Turn current', (held) => delete held.direction) : undefined}
      />
      <Button icon={ArrowLeftRight} onPress={() => change('Reverse current', reverseCurrent)}>
        Reverse the flow
      </Button>
      <GeometryFields />
    </>
  )
}
