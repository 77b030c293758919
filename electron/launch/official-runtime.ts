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
      checksums,
      cacheRoot: join(scratch, 'download'),
      downloadOptions: { timeout: TIMEOUTS },
    })
    const runtime = join(scratch, 'runtime')
    await extract(archive, { dir: runtime })
    return runtime
  },
}
