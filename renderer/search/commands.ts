import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, ScanSearch } from 'lucide-react'
import type { Command } from '../commands/command'
import { currentLevel } from '../document/store'
import { scrubBy, scrubTo, startWatching, stopWatching, toggleReplay, useWatch } from './watch'

export function searchCommands(): Command[] {
  const search = { menu: 'Play', section: 'search', keywords: 'A* Dijkstra recording replay' } as const
  const replay = { ...search, enabled: () => useWatch.getState().shown !== undefined }
  const stepping = { ...replay, repeats: true }
  return [
    {
      ...search,
      id: 'search.watch',
      label: 'Watch the search',
      icon: ScanSearch,
      keys: ['F7'],
      toolbar: 'left',
      enabled: () => currentLevel().routes.length > 0,
      checked: () => useWatch.getState().isOn,
      run: () => (useWatch.getState().isOn ? stopWatching() : startWatching()),
    },
    {
      ...replay,
      id: 'search.play',
      label: 'Play or pause the search',
      title: () => (useWatch.getState().isPlaying ? 'Pause the search' : 'Play the search'),
      icon: useWatch.getState().isPlaying ? Pause : Play,
      keys: ['F8'],
      run: toggleReplay,
    },
    { ...stepping, id: 'search.back', label: 'Step back', icon: ChevronLeft, keys: [','], run: () => scrubBy(-1) },
    {
      ...stepping,
      id: 'search.forward',
      label: 'Step forward',
      icon: ChevronRight,
      keys: ['.'],
      run: () => scrubBy(1),
    },
    { ...replay, id: 'search.start', label: 'To the first step', icon: ChevronFirst, run: () => scrubTo(0) },
    { ...replay, id: 'search.end', label: 'To the last step', icon: ChevronLast, run: () => scrubTo(Infinity) },
  ]
}
