import { Flame, Pause, Play, Square, StepForward } from 'lucide-react'
import type { Command } from '../commands/command'
import { stepOnce, stopPlay, togglePlay, usePlay } from './play'

export function playCommands(): Command[] {
  const { playtest, isPaused } = usePlay.getState()
  const isRunning = (): boolean => usePlay.getState().playtest !== undefined && !usePlay.getState().isPaused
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
      run: togglePlay,
    },
    { ...play, id: 'play.step', label: 'Single step', icon: StepForward, keys: ['F6'], repeats: true, run: stepOnce },
    {
      ...play,
      id: 'play.stop',
      label: 'Stop',
      icon: Square,
      keys: ['Shift+F5'],
      toolbar: 'left',
      enabled: () => usePlay.getState().playtest !== undefined,
      run: stopPlay,
    },
    {
      ...play,
      id: 'play.traffic',
      label: 'Show traffic',
      icon: Flame,
      keywords: 'heat map chokepoints',
      checked: () => usePlay.getState().showTraffic,
      run: () => usePlay.setState({ showTraffic: !usePlay.getState().showTraffic }),
    },
  ]
}
