import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, ScanSearch } from 'lucide-react'
import type { Command } from '../../commands/command'
import type { Editor } from '../../editor/editor'
import { scrubBy, scrubTo, startWatching, stopWatching, toggleReplay, watchOf } from './watch'

export function searchCommands(editor: Editor): Command[] {
  const search = { menu: 'Play', section: 'search', rank: 1, keywords: 'A* Dijkstra recording replay' } as const
  const replay = { ...search, enabled: () => watchOf(editor).getState().shown !== undefined }
  const stepping = { ...replay, repeats: true }
  return [
    {
      ...search,
      id: 'search.watch',
      label: 'Watch the search',
      icon: ScanSearch,
      keys: ['F7'],
      toolbar: 'left',
      enabled: () => editor.level.routes.length > 0,
      checked: () => watchOf(editor).getState().isOn,
      run: () => (watchOf(editor).getState().isOn ? stopWatching(editor) : startWatching(editor)),
    },
    {
      ...replay,
      id: 'search.play',
      label: 'Play or pause the search',
      title: () => (watchOf(editor).getState().isPlaying ? 'Pause the search' : 'Play the search'),
      icon: watchOf(editor).getState().isPlaying ? Pause : Play,
      keys: ['F8'],
      run: () => toggleReplay(editor),
    },
    {
      ...stepping,
      id: 'search.back',
      label: 'Step back',
      icon: ChevronLeft,
      keys: [','],
      run: () => scrubBy(editor, -1),
    },
    {
      ...stepping,
      id: 'search.forward',
      label: 'Step forward',
      icon: ChevronRight,
      keys: ['.'],
      run: () => scrubBy(editor, 1),
    },
    { ...replay, id: 'search.start', label: 'To the first step', icon: ChevronFirst, run: () => scrubTo(editor, 0) },
    { ...replay, id: 'search.end', label: 'To the last step', icon: ChevronLast, run: () => scrubTo(editor, Infinity) },
  ]
}
