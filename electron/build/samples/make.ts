/** Writes resources/samples/. Every random choice is seeded, so each run gives the same files. */
import { join } from 'node:path'
import { writeLevel } from '../../../shared/level/write'
import { writeFileAtomic } from '../../files/write'
import { dungeon } from './dungeon'
import { island } from './island'
import { river } from './river'
import { underwater } from './underwater'
import { valley } from './valley'
import { village } from './village'

const FOLDER = join(import.meta.dirname, '../../../resources/samples')

for (const [name, make] of Object.entries({ island, underwater, dungeon, river, valley, village })) {
  const { level, files } = await make()
  await writeFileAtomic(join(FOLDER, `${name}.navlevel`), writeLevel(level))
  for (const [file, bytes] of Object.entries(files)) await writeFileAtomic(join(FOLDER, file), bytes)
}
