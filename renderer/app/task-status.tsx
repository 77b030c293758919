import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { ProgressBar } from 'react-aria-components'
import { Button, IconButton } from '../controls/button'
import { Dialog } from '../controls/dialog'
import { useLasting } from '../controls/lasting'
import { useTasks, type Task } from '../editor/main-process/tasks'

/** Milliseconds that work may take before it shows, so that quick work does not flicker. */
const QUICK = 250

function TaskBar({ task: { label, progress } }: { task: Task }): ReactNode {
  const fraction = progress?.fraction
  return (
    <ProgressBar
      className="progress"
      aria-label={label}
      value={fraction}
      maxValue={1}
      isIndeterminate={fraction === undefined}
    >
      <span style={fraction === undefined ? undefined : { width: `${fraction * 100}%` }} />
    </ProgressBar>
  )
}

function TaskLine({ task }: { task: Task }): ReactNode {
  if (!useLasting(!task.blocks && task.progress !== undefined, QUICK)) return null
  return (
    <div className="status-task">
      {task.label}: {task.progress?.text}
      <TaskBar task={task} />
      <IconButton icon={X} label={`Cancel: ${task.label}`} tooltipPlacement="top" onPress={task.cancel} />
    </div>
  )
}

export function TaskStatus(): ReactNode {
  return useTasks(({ tasks }) => tasks).map((task) => <TaskLine key={task.id} task={task} />)
}

/** Covers the window while work goes on whose result will replace the level. */
export function BlockingTask(): ReactNode {
  const task = useTasks(({ tasks }) => tasks.find(({ blocks, progress }) => blocks && progress))
  const isSlow = useLasting(task !== undefined, 2 * QUICK)
  if (!task) return null
  if (!isSlow) return <div className="shield" />
  return (
    <Dialog
      title={task.label}
      width={380}
      onClose={task.cancel}
      actions={<Button onPress={task.cancel}>Cancel</Button>}
    >
      <p className="muted">{task.progress?.text}</p>
      <TaskBar task={task} />
    </Dialog>
  )
}
