/** What the designer can do about a file that a floor names and cannot use. */
import { useState, type ReactNode } from 'react'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import {
  detachSource,
  fileOfProblem,
  findSource,
  namedFiles,
  type HeldSource,
} from '../../../shared/level/edits/sources'
import { inPlainWords } from '../../../shared/level/field-words'
import type { SourceProblem } from '../../../shared/level/source-types'
import type { Floor } from '../../../shared/level/types'
import { Button } from '../../controls/button'
import { Dialog } from '../../controls/dialog'
import { ask, showDialog } from '../../controls/dialogs'
import { optionsOf, Select } from '../../controls/select'
import { showPanel } from '../../editor/docks'
import type { Editor } from '../../editor/editor'
import { sourcesRefreshed } from '../../editor/files/sources'
import { capitalised } from '../../editor/format'
import { edit } from '../../editor/history'
import { addHeightImage } from '../../editor/images'
import { request } from '../../editor/main-process/bridge'
import { notify } from '../../editor/notice'
import { changeMapping } from './importing'

export interface Remedy {
  label: string
  run(): unknown
}

function editFloor(editor: Editor, label: string, id: string, change: (floor: Floor) => void): void {
  edit(editor, label, (draft) => change(withId(draft.floors, id)))
}

/** Everything that named the old file names the new one: a map is often its floor's terrain image too. */
async function locate(editor: Editor, { floor, part, source }: SourceProblem): Promise<void> {
  const old = fileOfProblem(editor.level, { floor, part, source })
  const file = await request('locateFile', { floor, part, source })
  if (file === undefined || old === undefined) return
  // The cells are filled as soon as the level changes, which is before the refresh brings the heights.
  const standIn = editor.images.getState().heights.get(old)
  if (standIn && !editor.images.getState().heights.has(file)) addHeightImage(editor, file, standIn)
  edit(editor, 'Locate file', (draft) => {
    for (const named of namedFiles(draft)) if (named.file === old) named.file = file
  })
  await sourcesRefreshed(editor)
}

export function detach(editor: Editor, held: HeldSource): void {
  edit(editor, 'Detach from source', (draft) => detachSource(draft, held))
}

function LevelChoice({ levels, close }: { levels: string[]; close: (level?: string) => void }): ReactNode {
  const [level, setLevel] = useState(levels[0])
  const actions = (
    <>
      <Button onPress={() => close()}>Cancel</Button>
      <Button variant="primary" onPress={() => close(level)}>
        Follow it
      </Button>
    </>
  )
  return (
    <Dialog title="Which level is this now?" onClose={() => close()} actions={actions}>
      <Select label="Level" options={optionsOf(levels)} value={level} onChange={setLevel} />
    </Dialog>
  )
}

async function chooseLevel(editor: Editor, { floor, source: id, levels = [] }: SourceProblem): Promise<void> {
  const level = await showDialog<string>((close) => <LevelChoice levels={levels} close={close} />)
  if (level === undefined) return
  edit(editor, 'Choose source level', (draft) => {
    const source = findSource(draft, floor, id)?.source
    if (!source) return
    source.level = level
    delete source.levelId
  })
}

export function remediesFor(editor: Editor, problem: SourceProblem): Remedy[] {
  const { floor, part, cause } = problem
  const held = findSource(editor.level, floor, problem.source)
  const mend = {
    unreadable: { label: 'Locate…', run: () => locate(editor, problem) },
    level: { label: 'Choose level…', run: () => chooseLevel(editor, problem) },
    mapping: { label: 'Change mapping…', run: () => held && changeMapping(editor, held) },
  }[cause]
  if (part === 'source') return [mend, { label: 'Detach', run: () => held && detach(editor, held) }]
  return [
    mend,
    {
      label: 'Remove',
      run: () => editFloor(editor, 'Remove image', floor, (each) => setOptional(each, part, undefined)),
    },
  ]
}

/** For a level that has just opened. Without its heights every route is wrong, so that cannot wait in a list. */
export async function offerToReconnect(editor: Editor): Promise<void> {
  const { problems } = editor.file.getState()
  if (problems.length === 0) return
  const words = ({ message }: SourceProblem): string => inPlainWords(message, editor.level)
  const lost = problems.find(({ part }) => part === 'heightmap')
  showPanel('bottom', 'problems')
  if (!lost) return notify(editor, problems.map(words).join('\n'), remediesFor(editor, problems[0])[0])
  const choice = await ask({
    title: 'The heightmap cannot be read',
    message: `${capitalised(words(lost))}\n\nWithout it the floor shows flat, and the level cannot be exported.`,
    choices: [
      { id: 'without', label: 'Open without it' },
      { id: 'locate', label: 'Locate…', variant: 'primary' },
    ],
  })
  if (choice === 'locate') await locate(editor, lost)
}
