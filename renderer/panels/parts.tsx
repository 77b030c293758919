/** The pieces that panels are laid out with. */
import { Check } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { Checkbox as AriaCheckbox, GridList, GridListItem, type DragAndDropHooks } from 'react-aria-components'
import { ListLayout, Virtualizer } from 'react-aria-components'

/** A padded column of fields. */
export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className="fields">{children}</div>
}

/** Two short fields side by side. */
export function FieldPair({ children }: { children: ReactNode }): ReactNode {
  return <div className="field-pair">{children}</div>
}

/** A line of buttons at the head of a panel, after a few words of help. */
export function PanelBar({ text, children }: { text?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="panel-bar">
      <span className="muted ellipsis">{text}</span>
      {children}
    </div>
  )
}

export function EmptyNote({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty-note">{children}</p>
}

interface CheckboxProps {
  label: string
  hideLabel?: boolean
  isSelected: boolean
  onChange: (isSelected: boolean) => void
}

export function Checkbox({ label, hideLabel, ...rest }: CheckboxProps): ReactNode {
  return (
    <AriaCheckbox {...rest} className="checkbox" aria-label={label}>
      <span className="checkbox-box">
        <Check size={12} strokeWidth={3} aria-hidden />
      </span>
      {!hideLabel && <span className="ellipsis">{label}</span>}
    </AriaCheckbox>
  )
}

interface ChecklistProps {
  label: string
  ids: readonly string[]
  chosen: readonly string[]
  onChange: (chosen: string[]) => void
}

export function Checklist({ label, ids, chosen, onChange }: ChecklistProps): ReactNode {
  return (
    <div className="field checklist" role="group" aria-label={label}>
      <span className="field-label">{label}</span>
      <div>
        {ids.map((id) => (
          <Checkbox
            key={id}
            label={id}
            isSelected={chosen.includes(id)}
            onChange={(isOn) => onChange(ids.filter((each) => (each === id ? isOn : chosen.includes(each))))}
          />
        ))}
      </div>
    </div>
  )
}

interface ItemListProps<Item> {
  label: string
  items: readonly Item[]
  chosen: string | undefined
  /** With `mayBeNone`, a click on the chosen row gives no id. */
  onChoose: (id: string | undefined) => void
  /** On a double click. */
  onOpen?: (id: string) => void
  mayBeNone?: boolean
  dragAndDropHooks?: DragAndDropHooks<Item>
  children: (item: Item) => ReactNode
}

/** A longer list renders only the rows that are in sight. */
const MOST_ROWS = 50
const LONG_LAYOUT = { estimatedRowSize: 40, padding: 6 }

/** Rows of named things, one of which is chosen. */
export function ItemList<Item extends { id: string }>(props: ItemListProps<Item>): ReactNode {
  const { label, items, chosen, onChoose, onOpen, mayBeNone, dragAndDropHooks, children } = props
  const isLong = items.length > MOST_ROWS
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => {
    // The rows are rendered a moment after the list.
    const frame = requestAnimationFrame(() =>
      element.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
    )
    return () => cancelAnimationFrame(frame)
  }, [chosen])
  const list = (
    <GridList<Item>
      ref={element}
      className={isLong ? 'item-list long' : 'item-list'}
      aria-label={label}
      selectionMode="single"
      escapeKeyBehavior="none"
      selectedKeys={chosen === undefined ? [] : [chosen]}
      onSelectionChange={(keys) => onChoose([...keys].map(String).at(0) ?? (mayBeNone ? undefined : chosen))}
      dragAndDropHooks={dragAndDropHooks}
    >
      {items.map((item) => (
        <GridListItem
          key={item.id}
          id={item.id}
          className="item-row"
          textValue={item.id}
          onDoubleClick={() => onOpen?.(item.id)}
        >
          {children(item)}
        </GridListItem>
      ))}
    </GridList>
  )
  return isLong ? (
    <Virtualizer layout={ListLayout} layoutOptions={LONG_LAYOUT}>
      {list}
    </Virtualizer>
  ) : (
    list
  )
}
