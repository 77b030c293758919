import './tool-options.css'
import type { ReactNode } from 'react'
import { ToggleButton, ToggleButtonGroup, Tooltip, TooltipTrigger } from 'react-aria-components'
import { useShallow } from 'zustand/react/shallow'
import { PAINT_KEYS } from '../commands/tool-commands'
import { NumberField } from '../controls/number-field'
import { Select } from '../controls/select'
import { chooseFloor, floorsByHeight } from '../document/follow'
import { BRUSH_SIZES, choosePaint, paintsOfLevel } from '../document/paint'
import { chosenFloor, setView, useView } from '../document/view'
import { toolWithId } from '../tools/table'
import { optionsOf, useChosenAgent, useLevel } from './hooks'
import { Swatch } from './swatch'

/** With more paints than this, only the chosen one is named. */
const MOST_NAMED = 5

function Palette(): ReactNode {
  const paints = paintsOfLevel({ areas: useLevel((level) => level.areas) })
  const chosen = useView((view) => view.paint)
  return (
    <ToggleButtonGroup
      className={paints.length > MOST_NAMED ? 'paints crowded' : 'paints'}
      aria-label="Paint"
      selectedKeys={[chosen]}
      onSelectionChange={([paint = chosen]) => choosePaint(String(paint))}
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
  const usesBrush = useView((view) => toolWithId(view.tool).usesBrush)
  const size = useView((view) => view.brushSize)
  if (!usesBrush) return null
  return (
    <div className="brush-size">
      <NumberField
        label="Size"
        value={size}
        min={1}
        max={BRUSH_SIZES.at(-1)}
        onChange={(brushSize) => setView({ brushSize })}
      />
    </div>
  )
}

function FloorSwitcher(): ReactNode {
  const floor = useView((view) => view.floor)
  const chosen = useLevel((level) => chosenFloor(level, { floor }).id)
  const floors = useLevel(useShallow((level) => floorsByHeight(level).map(({ id }) => id)))
  return <Select label="Floor" value={chosen} options={optionsOf(floors.toReversed())} onChange={chooseFloor} />
}

/** The bar over the canvas: what to paint with, and which agent and floor to look at. */
export function ToolOptions(): ReactNode {
  const agents = useLevel((level) => level.agents)
  const { id } = useChosenAgent()
  return (
    <>
      <Palette />
      <BrushSize />
      <div className="view-choices">
        <Select label="Agent" value={id} options={optionsOf(agents)} onChange={(agent) => setView({ agent })} />
        <FloorSwitcher />
      </div>
    </>
  )
}
