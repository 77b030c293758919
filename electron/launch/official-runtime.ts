import { join } from 'node:path'
import { downloadArtifact } from '@electron/get'
import checksums from 'electron/checksums.json'
import { version } from 'electron/package.json'
import extract from 'extract-zip'
import type { RuntimeSource } from './runtime-source'

/** A network that drops packets would otherwise hold the first launch for minutes. */
const TIMEOUTS = { lookup: 5_000, connect: 5_000, secureConnect: 5_000, response: 15_000, socket: 30_000 }

/** Honours ELECTRON_MIRROR and the other settings of `@electron/get`. */
export const officialRuntime: RuntimeSource = {
  name: "Electron's releases",
  version,
  async fetch(scratch) {
    const archive = await downloadArtifact({
      version,
      artifactName: 'electron',
      // As in Electron's own installer, for a mirror that serves a build of its own.
      checksums: process.env.electron_use_remote_checksums ? undefined : checksums,
      cacheRoot: join(scratch, 'download'),
      downloadOptions: { timeout: TIMEOUTS, retry: 0 },
    })
    const runtime = join(scratch, 'runtime')
    // package.json gives this a newer yauzl: its own stalls for good on Node 24.16 and later.
    await extract(archive, { dir: runtime })
    return runtime
  },
}
