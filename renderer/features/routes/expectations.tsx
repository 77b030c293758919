import type { ReactNode } from 'react'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import type { Expectation, SavedRoute } from '../../../shared/level/types'
import { Checklist } from '../../controls/checkbox'
import { NumberField } from '../../controls/number-field'
import { Switch } from '../../controls/switch'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'

/** What the route's test asks of it. Only what differs from "reachable" goes into the file. */
export function Expectations({ route }: { route: SavedRoute }): ReactNode {
  const editor = useEditor()
  const areas = useLevel((level) => level.areas).map(({ id }) => id)
  const { reachable = true, maxCost, avoid = [] } = route.expect ?? {}
  const set = <Key extends keyof Expectation>(key: Key, value: Expectation[Key]): void => {
    const expect = { ...route.expect }
    setOptional(expect, key, value)
    const kept = Object.keys(expect).length > 0 ? expect : undefined
    edit(editor, 'Change expectation', (draft) => setOptional(withId(draft.routes, route.id), 'expect', kept))
  }
  return (
    <>
      <Switch
        label="Must be reachable"
        isSelected={reachable}
        onChange={(isOn) => set('reachable', isOn ? undefined : false)}
      />
      {reachable ? (
        <>
          <NumberField
            label="Top cost"
            value={maxCost}
            min={0}
            placeholder="any"
            onChange={(cost) => set('maxCost', cost)}
            onClear={() => set('maxCost', undefined)}
          />
          <Checklist
            label="Must avoid"
            ids={areas}
            chosen={avoid}
            onChange={(chosen) => set('avoid', chosen.length > 0 ? chosen : undefined)}
          />
        </>
      ) : (
        <p className="note">The test passes only while there is no way to the goal.</p>
      )}
    </>
  )
}
