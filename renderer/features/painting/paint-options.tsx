import { useEffect, useRef, type ReactNode } from 'react'
import { ToggleButton, ToggleButtonGroup, Tooltip, TooltipTrigger } from 'react-aria-components'
import { BARRIER, nameOf } from '../../../shared/level/defaults'
import { useEditor, useEditorStore, useLevel, usePenalties, useView } from '../../editor/hooks'
import { setView } from '../../editor/view'
import { Dot, Swatch } from '../../panels/swatch'
import { ToolNumber } from '../../panels/tool-number'
import { toolStateOf } from '../../tools/active-tool'
import { PAINT_KEYS } from './commands'
import { BRUSH_SIZES, choosePaint } from './paint'
import './painting.css'

/** A penalty's key in the palette, which no paint's can be. */
const penaltyKey = (id: string): string => `penalty ${id}`
const paintKey = (id: string): string => `paint ${id}`

function Chip({
  id,
  name,
  shortcut,
  children,
}: {
  id: string
  name: string
  shortcut?: string
  children: ReactNode
}): ReactNode {
  return (
    <TooltipTrigger delay={300} closeDelay={0}>
      <ToggleButton id={id} className="paint" aria-label={name}>
        {children}
        <span className="ellipsis">{name}</span>
      </ToggleButton>
      <Tooltip className="tooltip" placement="bottom" offset={6}>
        {name}
        {shortcut && <kbd>{shortcut}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  )
}

function Palette(): ReactNode {
  const editor = useEditor()
  const paints = [{ id: BARRIER }, ...useLevel((level) => level.areas)]
  const penalties = usePenalties()
  const chosen = useView(({ paint, penalty }) => (penalty === undefined ? paintKey(paint) : penaltyKey(penalty)))
  const element = useRef<HTMLDivElement>(null)
  useEffect(
    () => void element.current?.querySelector('[data-selected]')?.scrollIntoView({ inline: 'nearest' }),
    [chosen],
  )
  const choose = (key: unknown): void => {
    const penalty = penalties.find(({ id }) => penaltyKey(id) === key)?.id
    if (penalty === undefined) choosePaint(editor, String(key).slice(paintKey('').length))
    else setView(editor, { penalty })
  }
  return (
    <ToggleButtonGroup
      ref={element}
      className="paints"
      aria-label="Paint"
      selectedKeys={[chosen]}
      onSelectionChange={([key = chosen]) => choose(key)}
      onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
    >
      {paints.map((paint, index) => (
        <Chip key={paint.id} id={paintKey(paint.id)} name={nameOf(paint)} shortcut={PAINT_KEYS[index]}>
          <Swatch paint={paint.id} />
        </Chip>
      ))}
      {penalties.map(({ id, name, colour }) => (
        <Chip key={id} id={penaltyKey(id)} name={name} shortcut="Y">
          <Dot colour={colour} isSoft />
        </Chip>
      ))}
    </ToggleButtonGroup>
  )
}

export function PaintOptions(): ReactNode {
  const { usesBrush, usesWidth, hasNoPaint } = useEditorStore(toolStateOf, ({ tool }) => tool)
  const isPenalty = useView(({ penalty }) => penalty !== undefined) && !hasNoPaint
  return (
    <>
      {!hasNoPaint && <Palette />}
      {(usesBrush || usesWidth) && <ToolNumber name="brushSize" label="Size" min={1} max={BRUSH_SIZES.at(-1)} />}
      {isPenalty && <ToolNumber name="amount" label="Strength" min={0} step={0.5} />}
      {isPenalty && <ToolNumber name="falloff" label="Falloff" min={0} max={BRUSH_SIZES.at(-1)} />}
    </>
  )
}
