/** News about files that needs a choice, but not this instant. */
import { History, TriangleAlert, X, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import type { RecoveryEntry } from '../../../shared/protocol/requests'
import { Button, IconButton } from '../../controls/button'
import { ask } from '../../controls/dialogs'
import type { Editor } from '../../editor/editor'
import { useLibrary } from '../../editor/files/library'
import { openLevel, revertLevel } from '../../editor/files/opening'
import { saveLevel } from '../../editor/files/saving'
import { useEditor } from '../../editor/hooks'
import { request } from '../../editor/main-process/bridge'

interface BannerProps {
  icon: LucideIcon
  text: string
  onClose: () => void
  children: ReactNode
}

function Banner({ icon: Icon, text, onClose, children }: BannerProps): ReactNode {
  return (
    <div className="banner" role="alert">
      <Icon size={16} aria-hidden />
      <p>{text}</p>
      {children}
      <IconButton icon={X} label="Decide later" onPress={onClose} />
    </div>
  )
}

function takeOffOffer({ id }: RecoveryEntry): void {
  useLibrary.setState(({ recoveries }) => ({ recoveries: recoveries.filter((each) => each.id !== id) }))
}

async function recover(editor: Editor, entry: RecoveryEntry): Promise<void> {
  if (await openLevel(editor, { from: 'recovery', id: entry.id })) takeOffOffer(entry)
}

async function discard(entry: RecoveryEntry): Promise<void> {
  const choice = await ask({
    title: `Discard the unsaved work on ${entry.name}?`,
    message: 'No other copy of it exists.',
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'discard', label: 'Discard', variant: 'danger' },
    ],
  })
  if (choice !== 'discard') return
  await request('discardRecovery', entry.id)
  takeOffOffer(entry)
}

function RecoveryBanner(): ReactNode {
  const editor = useEditor()
  const [entry, ...others] = useLibrary(({ recoveries }) => recoveries)
  if (!entry) return null
  const time = new Date(entry.time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  const more = others.length > 0 ? ` (and ${others.length} more)` : ''
  return (
    <Banner
      icon={History}
      text={`Unsaved work on ${entry.name} from ${time} can be recovered${more}.`}
      onClose={() => takeOffOffer(entry)}
    >
      <Button variant="primary" onPress={() => recover(editor, entry)}>
        Recover
      </Button>
      <Button onPress={() => discard(entry)}>Discard</Button>
    </Banner>
  )
}

function DiskBanner(): ReactNode {
  const editor = useEditor()
  const { file, diskChange } = useStore(editor.file)
  if (!diskChange) return null
  const isRemoved = diskChange === 'removed'
  return (
    <Banner
      icon={TriangleAlert}
      text={`${file.name} ${isRemoved ? 'was moved or deleted' : 'has changed on disk'}.`}
      onClose={() => editor.file.setState({ diskChange: undefined })}
    >
      <Button variant="primary" onPress={() => (isRemoved ? saveLevel(editor) : revertLevel(editor))}>
        {isRemoved ? 'Save it again' : 'Reload'}
      </Button>
    </Banner>
  )
}

export function Banners(): ReactNode {
  return (
    <>
      <RecoveryBanner />
      <DiskBanner />
    </>
  )
}
