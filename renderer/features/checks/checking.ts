import type { QueryParams } from '../../../shared/protocol/queries'
import type { Editor } from '../../editor/editor'
import { keepAnswered } from '../../editor/main-process/queries'
import { chosenAgent, chosenFloor } from '../../editor/view'
import { checksOf, costOrigin } from './checks-state'

function keepFieldAnswered<Name extends 'islands' | 'costs'>(
  editor: Editor,
  name: Name,
  params: () => QueryParams<Name>,
): void {
  const checks = checksOf(editor)
  keepAnswered(editor, {
    name,
    slow: { label: 'Analysing', onLargeLevels: true },
    params: () => (checks.getState().analysis === name ? params() : undefined),
    onAnswer: ({ result }) => checks.setState({ field: { ...result, analysis: name } }),
  })
}

/** Keeps the problems and the analysis current. */
export function keepChecked(editor: Editor): void {
  const checks = checksOf(editor)
  keepAnswered(editor, {
    name: 'check',
    slow: { label: 'Checking' },
    params: () => ({}),
    onAnswer({ result, revision }) {
      editor.results.setState({ check: { ...result, revision } })
      checks.setState({ failure: undefined })
    },
    onFailure: (failure) => checks.setState({ failure }),
  })
  // After an edit, what was said of the ringed place may no longer be true.
  editor.document.subscribe(({ revision }, before) => {
    const { ringed } = editor.camera.getState()
    if (revision !== before.revision && ringed?.finding) editor.camera.setState({ ringed: { at: ringed.at } })
  })
  const subject = (): QueryParams<'islands'> => ({ agent: chosenAgent(editor).id, floor: chosenFloor(editor).id })
  keepFieldAnswered(editor, 'islands', subject)
  keepFieldAnswered(editor, 'costs', () => ({ ...subject(), from: { ...costOrigin(editor) } }))
}
