import type { ReactNode } from 'react'
import { NumberField } from '../controls/number-field'
import { useEditor, useView } from '../editor/hooks'
import { setView } from '../editor/view'

interface ToolNumberProps {
  name: 'brushSize' | 'amount' | 'falloff' | 'currentStrength'
  label: string
  min: number
  max?: number
  step?: number
}

/** One of the tools' settings, in the bar over the canvas. */
export function ToolNumber({ name, ...field }: ToolNumberProps): ReactNode {
  const editor = useEditor()
  const value = useView((view) => view[name])
  return (
    <div className="tool-number">
      <NumberField {...field} value={value} onChange={(typed) => setView(editor, { [name]: typed })} />
    </div>
  )
}
