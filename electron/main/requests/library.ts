import { basename, dirname } from 'node:path'
import { version } from '../../../package.json'
import type { Library, Result } from '../../../shared/protocol/requests'
import type { Editor } from '../editor'
import { listSamples } from '../resources'

export async function start({ document, offered, recovery, settings }: Editor): Promise<Result<'start'>> {
  return {
    waiting: document ? 'memory' : offered === undefined ? undefined : 'offered',
    recoveries: await recovery.list(),
    docks: settings.get().docks,
    versions: { app: version, electron: process.versions.electron },
  }
}

export function library({ settings }: Editor): Library {
  const { recent, showWelcomeAtStart } = settings.get()
  return {
    samples: listSamples(),
    recent: recent.map((path) => ({ path, name: basename(path), folder: dirname(path) })),
    showWelcomeAtStart,
  }
}
