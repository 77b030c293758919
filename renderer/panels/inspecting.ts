import { startTyping } from '../controls/text-field'
import { changeDock } from '../editor/docks'
import { itemKey, type Item } from '../editor/item'

/** Puts the keyboard in the inspector's name field for a thing that is selected. */
export function startNaming(item: Item): void {
  changeDock('left', { isOpen: true })
  startTyping(itemKey(item))
}
