import { Component, type ReactNode } from 'react'
import { docksSchema } from '../../shared/protocol/docks'
import { Button } from '../controls/button'
import { useDocks } from '../editor/docks'
import type { Editor } from '../editor/editor'
import { saveLevel } from '../editor/files/saving'
import { select } from '../editor/history'

/** A fault in a panel would otherwise leave an empty window. React catches those only in a class. */
export class CrashGuard extends Component<{ editor: Editor; children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {}

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error }
  }

  /** Showing the same panels and selection would most likely bring the same fault. */
  private readonly startAfresh = (): void => {
    useDocks.setState(docksSchema.parse({}))
    select(this.props.editor, [])
    this.setState({ error: undefined })
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children
    return (
      <div className="crash" role="alert">
        <h1>The window ran into a fault</h1>
        <p className="message muted">{String(this.state.error)}</p>
        <p>Your work and its undo history are safe.</p>
        <div className="welcome-actions">
          <Button onPress={() => saveLevel(this.props.editor, { as: true })}>Save as…</Button>
          <Button variant="primary" onPress={this.startAfresh}>
            Try again
          </Button>
        </div>
      </div>
    )
  }
}
