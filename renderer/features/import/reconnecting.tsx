/** What the designer can do about a file that a floor names and cannot use. */
import { useState, type ReactNode } from 'react'
import { sourceFloorOf } from '../../../shared/level/edits/floors'
import { setOptional, withId } from '../../../shared/level/edits/ids'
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
async function locate(editor: Editor, { floor, part }: SourceProblem): Promise<void> {
  const old = withId(editor.level.floors, floor)[part]?.file
  const file = await request('locateFile', { floor, part })
  if (file === undefined || old === undefined) return
  // The cells are filled as soon as the level changes, which is before the refresh brings the heights.
  const standIn = editor.images.getState().heights.get(old)
  if (standIn && !editor.images.getState().heights.has(file)) addHeightImage(editor, file, standIn)
  edit(editor, 'Locate file', (draft) => {
    for (const { source, heightmap, background } of draft.floors) {
      for (const named of [source, heightmap, background]) if (named?.file === old) named.file = file
    }
  })
  await sourcesRefreshed(editor)
}

/** Its imported layers become the designer's own, as they are. */
export function detachSource(editor: Editor, id: string): void {
  edit(editor, 'Detach from source', (draft) => {
    const holder = sourceFloorOf(draft, withId(draft.floors, id))
    for (const floor of holder.source?.scene ? draft.floors.filter(({ sceneGround }) => sceneGround) : [holder]) {
      // Only the source's own format can compose a map into a picture.
      if (
        floor.background?.fromScene ||
        (floor.background?.file === floor.source?.file && floor.source?.format !== 'mask')
      )
        delete floor.background
      delete floor.source
      for (const layer of floor.layers) {
        if (!layer.imported) continue
        delete layer.imported
        delete layer.locked
      }
    }
  })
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

async function chooseLevel(editor: Editor, { floor, levels = [] }: SourceProblem): Promise<void> {
  const level = await showDialog<string>((close) => <LevelChoice levels={levels} close={close} />)
  if (level === undefined) return
  editFloor(editor, 'Choose source level', floor, ({ source }) => {
    if (!source) return
    source.level = level
    delete source.levelId
  })
}

export function remediesFor(editor: Editor, problem: SourceProblem): Remedy[] {
  const { floor, part, cause } = problem
  const mend = {
    unreadable: { label: 'Locate…', run: () => locate(editor, problem) },
    level: { label: 'Choose level…', run: () => chooseLevel(editor, problem) },
    mapping: { label: 'Change mapping…', run: () => changeMapping(editor, floor) },
  }[cause]
  if (part === 'source') return [mend, { label: 'Detach', run: () => detachSource(editor, floor) }]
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
