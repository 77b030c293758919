import { mkdir } from 'node:fs/promises'
import { fileError } from './file-error'

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw fileError(`${path}: cannot be made a folder`, error)
  })
}
