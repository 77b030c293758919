import { useEffect, useRef, type ReactNode } from 'react'
import { GridList, GridListItem, ListLayout, Virtualizer, type DragAndDropHooks } from 'react-aria-components'
import { nameOf } from '../../shared/level/defaults'
import type { Named } from '../../shared/level/types'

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
export function ItemList<Item extends Named>(props: ItemListProps<Item>): ReactNode {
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
          textValue={nameOf(item)}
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
