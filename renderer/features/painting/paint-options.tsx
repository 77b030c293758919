import type { ReactNode } from 'react'
import { ToggleButton, ToggleButtonGroup, Tooltip, TooltipTrigger } from 'react-aria-components'
import { NumberField } from '../../controls/number-field'
import { paintsOfLevel } from '../../editor/choices'
import { useEditor, useEditorStore, useLevel, useView } from '../../editor/hooks'
import { setView } from '../../editor/view'
import { Swatch } from '../../panels/swatch'
import { toolStateOf } from '../../tools/active-tool'
import { PAINT_KEYS } from './commands'
import { BRUSH_SIZES, choosePaint } from './paint'
import './painting.css'

/** With more paints than this, only the chosen one is named. */
const MOST_NAMED = 5

function Palette(): ReactNode {
  const editor = useEditor()
  const paints = paintsOfLevel({ areas: useLevel((level) => level.areas) })
  const chosen = useView((view) => view.paint)
  return (
    <ToggleButtonGroup
      className={paints.length > MOST_NAMED ? 'paints crowded' : 'paints'}
      aria-label="Paint"
      selectedKeys={[chosen]}
      onSelectionChange={([paint = chosen]) => choosePaint(editor, String(paint))}
    >
      {paints.map((paint, index) => (
        <TooltipTrigger key={paint} delay={300} closeDelay={0}>
          <ToggleButton id={paint} className="paint" aria-label={paint}>
            <Swatch paint={paint} />
            <span className="paint-name ellipsis">{paint}</span>
          </ToggleButton>
          <Tooltip className="tooltip" placement="bottom" offset={6}>
            {paint}
            {PAINT_KEYS[index] && <kbd>{PAINT_KEYS[index]}</kbd>}
          </Tooltip>
        </TooltipTrigger>
      ))}
    </ToggleButtonGroup>
  )
}

function BrushSize(): ReactNode {
  const editor = useEditor()
  const usesBrush = useEditorStore(toolStateOf, ({ tool }) => tool.usesBrush)
  const size = useView((view) => view.brushSize)
  if (!usesBrush) return null
  return (
    <div className="brush-size">
      <NumberField
        label="Size"
        value={size}
        min={1}
        max={BRUSH_SIZES.at(-1)}
        onChange={(brushSize) => setView(editor, { brushSize })}
      />
    </div>
  )
}

export function PaintOptions(): ReactNode {
  return (
    <>
      <Palette />
      <BrushSize />
    </>
  )
}
