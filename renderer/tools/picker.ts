import { paintUnder } from '../document/cells'
import { setView } from '../document/view'
import type { Tool } from './tool'

export const picker: Tool = {
  label: 'Pick paint',
  hint: 'Click to take up the paint under the pointer.',
  cursor: () => 'copy',
  press({ point }) {
    const paint = paintUnder(point)
    if (paint !== undefined) setView({ paint })
    return undefined
  },
}
