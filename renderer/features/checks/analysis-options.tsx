import type { ReactNode } from 'react'
import { nameOf } from '../../../shared/level/defaults'
import { toCells } from '../../../shared/level/grid'
import { clearanceRange, MAIN_ISLAND, OTHER_ISLANDS, RAMP, TOO_TIGHT } from '../../../shared/picture/analysis'
import { Button } from '../../controls/button'
import { Fields } from '../../controls/layout'
import { NumberField } from '../../controls/number-field'
import { Select } from '../../controls/select'
import { Slider } from '../../controls/slider'
import { formatNumber } from '../../editor/format'
import { useChosenAgent, useDocument, useEditor, useEditorStore } from '../../editor/hooks'
import { chooseTool } from '../../tools/active-tool'
import { checksOf, costBudget } from './checks-state'
import { ANALYSES } from './commands'
import { reachTool } from './reach-tool'

function Key({ colours, children }: { colours: readonly string[]; children: ReactNode }): ReactNode {
  return (
    <p className="legend-key">
      <span style={{ background: `linear-gradient(90deg, ${colours.join()})` }} />
      {children}
    </p>
  )
}

function CostOptions(): ReactNode {
  const editor = useEditor()
  const budget = useEditorStore(checksOf, costBudget)
  const most = useEditorStore(checksOf, ({ field }) => Math.max(field?.most ?? 0, 1e-3))
  const setBudget = (value: number): void => checksOf(editor).setState({ budget: Number(value.toPrecision(4)) })
  return (
    <>
      <Key colours={RAMP}>Cost from 0 to the white line</Key>
      <NumberField label="Budget" value={budget} min={1e-6} onChange={setBudget} />
      <Slider
        label="Drag the budget"
        hideLabel
        value={budget}
        min={most / 200}
        max={most}
        step={most / 200}
        onChange={setBudget}
      />
      <Button onPress={() => chooseTool(editor, reachTool)}>Pick the point to measure from</Button>
    </>
  )
}

function AnalysisKey(): ReactNode {
  const analysis = useEditorStore(checksOf, (state) => state.analysis)
  const agent = useChosenAgent()
  const range = useDocument(({ level }) => clearanceRange({ radius: toCells(level, agent.radius) }) * level.cellSize)
  if (analysis === 'off') return null
  if (analysis === 'costs') return <CostOptions />
  if (analysis === 'islands') {
    return (
      <>
        <Key colours={[MAIN_ISLAND]}>The largest island of {nameOf(agent)}</Key>
        <Key colours={OTHER_ISLANDS.slice(0, 5)}>Cut off from it</Key>
      </>
    )
  }
  return (
    <>
      {agent.radius > 0 && <Key colours={[TOO_TIGHT]}>Too tight for {nameOf(agent)}</Key>}
      <Key colours={[...RAMP.slice(0, -2), 'transparent']}>
        {formatNumber(agent.radius)} to {formatNumber(range)} from a blocked cell
      </Key>
    </>
  )
}

export function AnalysisOptions(): ReactNode {
  const editor = useEditor()
  const analysis = useEditorStore(checksOf, (state) => state.analysis)
  return (
    <Fields>
      <Select
        label="Overlay"
        value={analysis}
        options={[{ id: 'off' as const, label: 'None' }, ...ANALYSES]}
        onChange={(id) => checksOf(editor).setState({ analysis: id })}
      />
      <AnalysisKey />
    </Fields>
  )
}
