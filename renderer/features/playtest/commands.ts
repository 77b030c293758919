import { Flame, Pause, Play, Square, StepForward } from 'lucide-react'
import type { Command } from '../../commands/command'
import type { Editor } from '../../editor/editor'
import { playOf, stepOnce, stopPlay, togglePlay } from './play'

export function playCommands(editor: Editor): Command[] {
  const { playtest, isPaused } = playOf(editor).getState()
  const isRunning = (): boolean =>
    playOf(editor).getState().playtest !== undefined && !playOf(editor).getState().isPaused
  const play = { menu: 'Play', section: 'playtest', keywords: 'playtest simulate actors' } as const
  return [
    {
      ...play,
      id: 'play.toggle',
      label: 'Play or pause',
      title: () => (isRunning() ? 'Pause' : 'Play'),
      icon: playtest && !isPaused ? Pause : Play,
      keys: ['F5'],
      toolbar: 'left',
      run: () => togglePlay(editor),
    },
    {
      ...play,
      id: 'play.step',
      label: 'Single step',
      icon: StepForward,
      keys: ['F6'],
      repeats: true,
      run: () => stepOnce(editor),
    },
    {
      ...play,
      id: 'play.stop',
      label: 'Stop',
      icon: Square,
      keys: ['Shift+F5'],
      toolbar: 'left',
      enabled: () => playOf(editor).getState().playtest !== undefined,
      run: () => stopPlay(editor),
    },
    {
      ...play,
      id: 'play.traffic',
      label: 'Show traffic',
      icon: Flame,
      keywords: 'heat map chokepoints',
      checked: () => playOf(editor).getState().showTraffic,
      run: () => playOf(editor).setState({ showTraffic: !playOf(editor).getState().showTraffic }),
    },
  ]
}
