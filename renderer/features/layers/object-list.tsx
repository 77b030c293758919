import {
  BriefcaseMedical,
  DoorOpen,
  Eye,
  EyeOff,
  Flame,
  Link2,
  MapPin,
  PersonStanding,
  Signpost,
  Square,
  Waves,
} from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { Input, SearchField } from 'react-aria-components'
import { placeOn } from '../../../shared/level/edits/floors'
import { boxAround, boxesTouch } from '../../../shared/level/edits/hit'
import { centreOf } from '../../../shared/level/edits/transform'
import { IconButton } from '../../controls/button'
import { ItemList } from '../../controls/item-list'
import { Section } from '../../controls/section'
import type { Editor } from '../../editor/editor'
import { frameOf } from '../../editor/frame'
import { isItemHidden, setItemHidden } from '../../editor/hiding'
import { select } from '../../editor/history'
import { useDocument, useEditor, useView } from '../../editor/hooks'
import { itemKey, type Item } from '../../editor/item'
import { chosenFloor, floorOr } from '../../editor/view'
import { currentViewport, jumpTo } from '../../editor/viewport'
import { startNaming } from '../../panels/inspecting'
import { Swatch } from '../../panels/swatch'
import { chooseTool } from '../../tools/active-tool'
import { selectTool } from '../../tools/select'
import { findObjects, type Entry } from './objects'

const MOST_ROWS = 500
const ICONS = {
  places: MapPin,
  doors: DoorOpen,
  links: Link2,
  routes: Signpost,
  actors: PersonStanding,
  pickups: BriefcaseMedical,
  currents: Waves,
  penalties: Flame,
  shape: Square,
}

function choose(editor: Editor, item: Item): void {
  setItemHidden(editor, item, false)
  chooseTool(editor, selectTool)
  select(editor, [item])
}

/** Brings it into view, and offers its name for typing. */
function open(editor: Editor, item: Item): void {
  const frame = frameOf(editor.level, [item], chosenFloor(editor).id)
  const { toScreen, width, height } = currentViewport(editor)
  const middle = frame && centreOf(frame)
  if (middle && !boxesTouch(boxAround(toScreen(middle), 0), { x: 0, y: 0, width, height }))
    jumpTo(editor, placeOn(editor.level, chosenFloor(editor).id, middle))
  choose(editor, item)
  startNaming(item)
}

function ObjectRow({ entry: { item, name, detail, paint } }: { entry: Entry }): ReactNode {
  const editor = useEditor()
  const isHidden = useView((view) => isItemHidden(view, editor.level, item))
  const Icon = ICONS[item.kind]
  return (
    <>
      {paint === undefined ? <Icon size={16} className="muted" aria-hidden /> : <Swatch paint={paint} />}
      <span className={`ellipsis grow${isHidden ? ' muted' : ''}`}>{name}</span>
      <span className="note ellipsis">{detail}</span>
      <span className="row-buttons">
        <IconButton
          icon={isHidden ? EyeOff : Eye}
          label={`Hide ${name}`}
          isSelected={isHidden}
          onPress={() => setItemHidden(editor, item, !isHidden)}
        />
      </span>
    </>
  )
}

function Objects(): ReactNode {
  const editor = useEditor()
  const [wanted, setWanted] = useState('')
  // It holds still under a moving brush.
  const level = useDocument(({ gesture, level: now }) => gesture?.level ?? now)
  const floor = floorOr(
    level,
    useView((view) => view.floor),
  )
  const hidden = useView((view) => view.hidden)
  const chosen = useDocument(({ selection }) => (selection.length === 1 ? itemKey(selection[0]) : undefined))
  const entries = useMemo(() => findObjects(level, floor, hidden, wanted, MOST_ROWS), [level, floor, hidden, wanted])
  const withItem = (work: typeof choose) => (id: string | undefined) =>
    entries.filter((entry) => entry.id === id).forEach(({ item }) => work(editor, item))
  return (
    <>
      <SearchField aria-label="Find an object" value={wanted} onChange={setWanted}>
        <Input className="input" placeholder="Find by name, kind, paint or tag" spellCheck={false} />
      </SearchField>
      {entries.length === 0 ? (
        <p className="note">{wanted ? 'Nothing on this floor matches.' : 'Nothing is on this floor yet.'}</p>
      ) : (
        <ItemList label="Objects" items={entries} chosen={chosen} onChoose={withItem(choose)} onOpen={withItem(open)}>
          {(entry) => <ObjectRow entry={entry} />}
        </ItemList>
      )}
      {entries.length === MOST_ROWS && <p className="note">These are the first {MOST_ROWS}. Type to find others.</p>}
    </>
  )
}

export function ObjectList(): ReactNode {
  return (
    <Section title="Objects">
      <Objects />
    </Section>
  )
}
