import { useState, type ReactNode } from 'react'
import { Input, TextField as AriaTextField } from 'react-aria-components'
import { dismissalOf } from '../../../shared/checks/dismissals'
import type { Problem } from '../../../shared/checks/finding'
import { setList } from '../../../shared/level/edits/ids'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { showDialog } from '../../controls/dialogs'
import { FieldLabel } from '../../controls/field-label'
import { Section } from '../../controls/section'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { edit } from '../../editor/history'
import { useEditor, useLevel } from '../../editor/hooks'
function DismissDialog({ title, close }: { title: string; close: (reason?: string) => void }): ReactNode {
  const [reason, setReason] = useState('')
  const submit = (): void => void (reason.trim() && close(reason.trim()))
  const actions = (
    <>
      <Button onPress={() => close()}>Cancel</Button>
      <Button variant="primary" isDisabled={!reason.trim()} onPress={submit}>
        Dismiss
      </Button>
    </>
  )
  return (
    <Dialog title="Dismiss for good" onClose={() => close()} onSubmit={submit} actions={actions}>
      <p className="message">{title}</p>
      <AriaTextField className="field" value={reason} onChange={setReason} maxLength={1000} autoFocus>
        <FieldLabel label="Reason" />
        <Input className="input" placeholder="why this is meant" />
      </AriaTextField>
      <p className="note">The reason is saved in the level, and the command line leaves the problem out too.</p>
    </Dialog>
  )
}

/** One problem, or all that are and will be of the same kind as these. */
export async function dismiss(editor: Editor, title: string, problems: readonly Problem[]): Promise<void> {
  const reason = await showDialog<string>((close) => <DismissDialog title={title} close={close} />)
  if (reason === undefined) return
  const byAgent = new Map(problems.map((problem) => [problem.agent, dismissalOf(problem, reason, problems.length > 1)]))
  edit(editor, 'Dismiss problem', (draft) => void (draft.dismissed = [...(draft.dismissed ?? []), ...byAgent.values()]))
}

export function Dismissed(): ReactNode {
  const editor = useEditor()
  const dismissed = useLevel((level) => level.dismissed)
  if (!dismissed?.length) return null
  const restore = (index: number): boolean =>
    edit(editor, 'Restore problem', (draft) => setList(draft, 'dismissed', dismissed.toSpliced(index, 1)))
  return (
    <Section title={`Dismissed (${dismissed.length})`} defaultExpanded={false}>
      {dismissed.map(({ kind, at, agent, reason }, index) => (
        <div key={index} className="field">
          <span className="message grow">{reason}</span>
          <span className="note">
            {[at ? `${kind} at ${formatNumber(at.x)}, ${formatNumber(at.y)}` : `every ${kind}`, agent]
              .filter(Boolean)
              .join(' · ')}
          </span>
          <Button variant="quiet" onPress={() => restore(index)}>
            Restore
          </Button>
        </div>
      ))}
    </Section>
  )
}
