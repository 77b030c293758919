import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readText } from '../../files/read'

/** From out/cli/. */
const PACKAGE = join(import.meta.dirname, '../..')

/** The text of each file, by its path in the folder that is written. */
export type LoaderFiles = Record<string, string>

export const shipped = (path: string): string => readText(join(PACKAGE, path), 'level')

/** Every file under one of the package's folders, in the order of their paths. */
export function shippedFolder(folder: string): LoaderFiles {
  const filesUnder = (path: string): string[] =>
    readdirSync(join(PACKAGE, folder, path), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${path}${entry.name}/`) : path + entry.name,
    )
  return Object.fromEntries(
    filesUnder('')
      .sort()
      .map((path) => [path, shipped(`${folder}/${path}`)]),
  )
}
