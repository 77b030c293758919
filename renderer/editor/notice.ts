import type { Editor } from './editor'
import type { Notice } from './state'

export function notify(editor: Editor, text: string, action?: Notice['action']): void {
  editor.notice.setState({ notice: { text, action } })
}

export function dismissNotice(editor: Editor): void {
  editor.notice.setState({ notice: undefined })
}
