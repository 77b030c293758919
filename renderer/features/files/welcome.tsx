import { FileClock, FilePlus2, FolderOpen, Map as MapIcon, X, type LucideIcon } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { Button as AriaButton } from 'react-aria-components'
import logo from '../../../resources/icon.svg'
import { showShortcut } from '../../commands/keys'
import { Button, IconButton } from '../../controls/button'
import { Switch } from '../../controls/switch'
import { showWelcome, useLibrary } from '../../editor/files/library'
import { openLevel } from '../../editor/files/opening'
import { useEditor } from '../../editor/hooks'
import { request } from '../../editor/main-process/bridge'
import { newLevel } from './new-level-dialog'

const MOST_RECENT = 5

interface Entry {
  name: string
  detail?: string
  open(): unknown
}

function Entries({ title, icon: Icon, entries }: { title: string; icon: LucideIcon; entries: Entry[] }): ReactNode {
  if (entries.length === 0) return null
  return (
    <div role="group" aria-label={title}>
      <h3 className="caption">{title}</h3>
      {entries.map(({ name, detail, open }, index) => (
        <AriaButton key={index} className="welcome-entry" onPress={open}>
          <Icon size={14} aria-hidden />
          <span className="ellipsis">{name}</span>
          <span className="ellipsis muted" title={detail}>
            {detail}
          </span>
        </AriaButton>
      ))}
    </div>
  )
}

function setShownAtStart(showWelcomeAtStart: boolean): void {
  useLibrary.setState({ showWelcomeAtStart })
  void request('showWelcomeAtStart', showWelcomeAtStart)
}

/** Lies over a corner of the canvas and stops nothing: the first edit puts it away. */
export function Welcome(): ReactNode {
  const editor = useEditor()
  const { isWelcomeShown, showWelcomeAtStart, samples, recent } = useLibrary()
  useEffect(() => {
    if (!isWelcomeShown) return undefined
    return editor.document.subscribe((state, previous) => state.level !== previous.level && showWelcome(false))
  }, [editor, isWelcomeShown])
  if (!isWelcomeShown) return null
  return (
    <section
      className="welcome"
      aria-label="Welcome"
      onKeyDownCapture={({ key }) => key === 'Escape' && showWelcome(false)}
    >
      <div className="brand">
        <img src={logo} alt="" width={36} height={36} />
        <h2>Welcome to Navpaint</h2>
        <IconButton icon={X} label="Close the welcome screen" onPress={() => showWelcome(false)} />
      </div>
      <p className="muted">
        Paint a wall across a route with <kbd>B</kbd> and watch it find a way round. Drag a new route with <kbd>T</kbd>.
        Find any command with <kbd>{showShortcut('Ctrl+Shift+P')}</kbd>.
      </p>
      <div className="welcome-actions">
        <Button variant="primary" icon={FilePlus2} onPress={() => newLevel(editor)}>
          New level…
        </Button>
        <Button icon={FolderOpen} onPress={() => openLevel(editor, { from: 'dialog' })}>
          Open a map…
        </Button>
      </div>
      <Entries
        title="Samples"
        icon={MapIcon}
        entries={samples.map(({ id, name }) => ({ name, open: () => openLevel(editor, { from: 'sample', id }) }))}
      />
      <Entries
        title="Recent"
        icon={FileClock}
        entries={recent.slice(0, MOST_RECENT).map(({ path, name, folder }) => ({
          name,
          detail: folder,
          open: () => openLevel(editor, { from: 'recent', path }),
        }))}
      />
      <Switch label="Show this at the start" isSelected={showWelcomeAtStart} onChange={setShownAtStart} />
    </section>
  )
}
