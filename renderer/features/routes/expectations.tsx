import type { ReactNode } from 'react'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import type { Expectation, SavedRoute } from '../../../shared/level/types'
import { Checklist } from '../../controls/checkbox'
import { NumberField } from '../../controls/number-field'
import { Switch } from '../../controls/switch'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'
import { DoorStates } from './door-states'

/** What the route's test asks of it. Only what differs from "reachable" goes into the file. */
export function Expectations({ route }: { route: SavedRoute }): ReactNode {
  const editor = useEditor()
  const areas = useLevel((level) => level.areas)
  const { reachable = true } = route.expect ?? {}
  const set = <Key extends keyof Expectation>(key: Key, value: Expectation[Key]): void => {
    const expect = { ...route.expect }
    setOptional(expect, key, value)
    const kept = Object.keys(expect).length > 0 ? expect : undefined
    edit(editor, 'Change expectation', (draft) => setOptional(withId(draft.routes, route.id), 'expect', kept))
  }
  const limit = (key: 'maxSeconds' | 'maxCost', label: string): ReactNode => (
    <NumberField
      label={label}
      value={route.expect?.[key]}
      min={0}
      placeholder="any"
      onChange={(most) => set(key, most)}
      onClear={() => set(key, undefined)}
    />
  )
  const areaList = (key: 'via' | 'avoid', label: string): ReactNode => (
    <Checklist
      label={label}
      items={areas}
      chosen={route.expect?.[key] ?? []}
      onChange={(chosen) => set(key, chosen.length > 0 ? chosen : undefined)}
    />
  )
  return (
    <>
      <Switch
        label="Must be reachable"
        isSelected={reachable}
        onChange={(isOn) => set('reachable', isOn ? undefined : false)}
      />
      {reachable ? (
        <>
          {limit('maxSeconds', 'Top seconds')}
          {limit('maxCost', 'Top cost')}
          {areaList('via', 'Must take')}
          {areaList('avoid', 'Must avoid')}
        </>
      ) : (
        <p className="note">The test passes only while there is no way to the goal.</p>
      )}
      <DoorStates route={route} />
    </>
  )
}
