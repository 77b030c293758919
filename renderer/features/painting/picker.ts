import { paintUnder } from '../../editor/cells'
import { setView } from '../../editor/view'
import type { Tool } from '../../tools/tool'

export const pickerTool: Tool = {
  label: 'Pick paint',
  hint: 'Click to take up the paint under the pointer.',
  cursor: () => 'copy',
  press(editor, { point }) {
    const paint = paintUnder(editor, point)
    if (paint !== undefined) setView(editor, { paint, penalty: undefined })
    return undefined
  },
}
