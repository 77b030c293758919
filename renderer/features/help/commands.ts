import { Keyboard, Search } from 'lucide-react'
import type { Command } from '../../commands/command'
import { showWelcome } from '../../editor/files/library'
import { request } from '../../editor/main-process/bridge'
import { showAbout } from './about'
import { showPalette } from './palette'
import { showShortcutSheet } from './shortcut-sheet'

export function helpCommands(): Command[] {
  const help = { menu: 'Help', section: 'help', whileTyping: true } as const
  return [
    {
      id: 'window.fullScreen',
      menu: 'View',
      section: 'window',
      rank: 2,
      label: 'Full screen',
      keys: ['F11'],
      whileTyping: true,
      run: () => request('toggleFullScreen', undefined),
    },
    {
      ...help,
      id: 'help.palette',
      label: 'Command palette…',
      keys: ['Ctrl+Shift+P'],
      icon: Search,
      toolbar: 'right',
      run: showPalette,
    },
    {
      ...help,
      id: 'help.shortcuts',
      label: 'Keyboard shortcuts',
      keys: ['F1', 'Ctrl+/'],
      keywords: 'keys sheet',
      icon: Keyboard,
      toolbar: 'right',
      run: showShortcutSheet,
    },
    { ...help, id: 'help.welcome', label: 'Welcome', keywords: 'samples recent start', run: () => showWelcome(true) },
    {
      ...help,
      id: 'help.about',
      section: 'about',
      label: 'About Navpaint',
      keywords: 'version licence',
      run: showAbout,
    },
  ]
}
