import { useState, type ReactNode } from 'react'
import { Input, SearchField } from 'react-aria-components'
import { ERASE } from '../../../shared/level/defaults'
import { ROLES, type MappingRule, type Role } from '../../../shared/level/source-types'
import type { ImportPreview } from '../../../shared/protocol/importing'
import { Select } from '../../controls/select'
import { isFor, withRule } from './rules'

type Thing = ImportPreview['things'][number]

interface MappingListProps {
  preview: ImportPreview
  /** The designer's rules, which show at once, before the preview has caught up. */
  chosen: readonly MappingRule[]
  onChange: (rules: MappingRule[]) => void
}

const MOST_SHOWN = 60
const SEARCH_FROM = 12
/** No area has an empty id. */
const IGNORE = ''
/** Apart from an area of the same name. */
const roleId = (role: Role): string => ` ${role} `
const ROLE_OPTIONS = ROLES.map((role) => ({ id: roleId(role), label: `${role}s` }))

function detailsOf({ kind, label, count }: Thing, rule?: MappingRule): string {
  const details = [label ?? (kind !== 'shapes' && kind), count?.toLocaleString('en'), rule?.guessed && 'guessed']
  return details.filter(Boolean).join(' · ')
}

/** Each layer, class, value or colour of the source, with the paint that it becomes. */
export function MappingList({ preview, chosen, onChange }: MappingListProps): ReactNode {
  const [search, setSearch] = useState('')
  const { things, paints } = preview
  const options = [
    { id: IGNORE, label: 'Ignore' },
    ...paints.map(({ id }) => ({ id, label: id })),
    ...(preview.isScene ? [] : [{ id: ERASE, label: 'erase barriers' }]),
  ]
  // In a scene, what is not mapped is plain ground.
  const unmapped = preview.isScene ? paints[1].id : IGNORE
  const tiles = preview.outcome?.chart?.tiles ?? []
  // Single tiles are listed once they are mapped, or sought by name.
  const sought = search ? tiles.filter((tile) => !things.some(({ name }) => name === tile.name)) : []
  const matches: Thing[] = [...things, ...sought].filter(({ name, label = '' }) =>
    `${name} ${label}`.toLowerCase().includes(search.toLowerCase()),
  )
  const choose = (thing: Thing, paint: string): void => {
    const role = ROLES.find((each) => roleId(each) === paint)
    onChange(withRule(chosen, thing, role || paint === IGNORE ? null : paint, role))
  }
  return (
    <section className="import-mapping" aria-label="Mapping">
      <div className="import-heading">
        <h3>What becomes what</h3>
        {things.length + tiles.length >= SEARCH_FROM && (
          <SearchField
            aria-label="Find a name"
            value={search}
            onChange={setSearch}
            onKeyDown={(event) => event.continuePropagation()}
          >
            <Input className="input" placeholder="Find…" />
          </SearchField>
        )}
      </div>
      <ul>
        {matches.slice(0, MOST_SHOWN).map((thing) => {
          const rule = chosen.find((each) => isFor(each, thing)) ?? thing.rule
          const colour = paints.find(({ id }) => id === rule?.paint)?.colour
          return (
            <li key={`${thing.kind} ${thing.name}`}>
              {thing.colour && <span className="import-swatch" style={{ backgroundColor: thing.colour }} />}
              <span className="import-name" title={thing.name}>
                <span className="ellipsis">{thing.name || 'Unnamed'}</span>
                <small className="ellipsis muted">{detailsOf(thing, rule)}</small>
              </span>
              <span className="import-paint" style={{ backgroundColor: colour }} />
              <Select
                label={`Paint for ${thing.name}`}
                hideLabel
                options={thing.hasObjects ? [...options, ...ROLE_OPTIONS] : options}
                value={rule?.role ? roleId(rule.role) : rule ? (rule.paint ?? IGNORE) : unmapped}
                onChange={(paint) => choose(thing, paint)}
              />
            </li>
          )
        })}
        {matches.length > MOST_SHOWN && (
          <li className="muted">{matches.length - MOST_SHOWN} more; find them by name.</li>
        )}
        {matches.length === 0 && (
          <li className="muted">{search ? 'Nothing has that name.' : 'The file has nothing to map.'}</li>
        )}
      </ul>
    </section>
  )
}
