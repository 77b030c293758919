import { createHash, randomBytes } from 'node:crypto'
import { access, constants, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError } from '../../shared/base/input-error'
import type { FileContent } from '../../shared/formats/export/format'
import { errorCode, fileError } from './file-error'

/** Milliseconds to wait, in turn, while a sync client or a virus scanner holds the file. */
const RETRY_DELAYS = [20, 50, 100, 200, 400, 800]
const HELD = ['EBUSY', 'EPERM', 'EACCES']
const BATCH_LENGTH = 2 ** 20

/** Many short chunks would cost a system call each. */
function* batches(content: FileContent): Generator<string | Uint8Array> {
  if (typeof content === 'string' || content instanceof Uint8Array) return yield content
  let batch = ''
  for (const chunk of content) {
    batch += chunk
    if (batch.length < BATCH_LENGTH) continue
    yield batch
    batch = ''
  }
  return yield batch
}

async function replaceWhenFree(temporary: string, target: string, replace: typeof rename): Promise<void> {
  for (const delay of RETRY_DELAYS) {
    try {
      return await replace(temporary, target)
    } catch (error) {
      if (!HELD.includes(errorCode(error) ?? '')) throw error
      await sleep(delay)
    }
  }
  await replace(temporary, target)
}

const targetOf = (path: string): Promise<string> => realpath(path).catch(() => path)

/** Names the process and the target, so that a write that was cut off can be cleared by another thread. */
function temporaryPrefix(target: string): string {
  return `.navpaint-${process.pid}-${createHash('sha1').update(basename(target)).digest('hex').slice(0, 8)}-`
}

/** Clears what this process left of writes to `paths` that were cut off. End the thread that was writing first. */
export async function removeUnfinished(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const target = await targetOf(path)
    const names = await readdir(dirname(target)).catch(() => [])
    const unfinished = names.filter((name) => name.startsWith(temporaryPrefix(target)))
    await Promise.allSettled(unfinished.map((name) => rm(join(dirname(target), name))))
  }
}

async function writeTemporary(path: string, target: string, temporary: string, content: FileContent): Promise<void> {
  const old = await stat(target).catch(() => undefined)
  if (old && !old.isFile()) {
    throw new InputError(`${path}: cannot be written: is ${old.isDirectory() ? 'a folder' : 'not a regular file'}`)
  }
  // A rename would replace a read-only file, which version control uses as a lock.
  if (old) await access(target, constants.W_OK)
  const file = await open(temporary, 'wx')
  try {
    // Some file systems have no permissions to keep.
    if (old) await file.chmod(old.mode).catch(() => undefined)
    for (const batch of batches(content)) await file.writeFile(batch)
    await file.sync()
  } finally {
    await file.close()
  }
}

/**
 * The one writer. A reader sees the old file or the new one, and a failure leaves the old one and nothing else.
 * A link is followed, and the file keeps its permissions. Of several files, none is replaced until all are written,
 * and the first is replaced last: whoever watches it finds the others ready.
 * The `atomically` package will not do: when the disk fills it takes a short write for a whole one, and replaces the
 * good file with the stump.
 */
export async function writeFilesAtomic(
  paths: readonly string[],
  contents: readonly FileContent[],
  replace = rename,
): Promise<void> {
  const targets = await Promise.all(paths.map(targetOf))
  const temporaries = targets.map((target) =>
    join(dirname(target), `${temporaryPrefix(target)}${randomBytes(6).toString('hex')}.tmp`),
  )
  let at = 0
  try {
    for (; at < paths.length; at++) await writeTemporary(paths[at], targets[at], temporaries[at], contents[at])
    while (at-- > 0) await replaceWhenFree(temporaries[at], targets[at], replace)
  } catch (error) {
    await Promise.allSettled(temporaries.map((temporary) => rm(temporary, { force: true })))
    throw fileError(`${paths[at]}: cannot be written`, error)
  }
}

export function writeFileAtomic(path: string, content: FileContent, replace = rename): Promise<void> {
  return writeFilesAtomic([path], [content], replace)
}
