// Writes the recorded cases. `npm run cases -- FOLDER SEEDS` writes a larger set elsewhere.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { recordCases, SHIPPED_SEEDS } from './record'

const [folder = 'resources/cases', seeds = SHIPPED_SEEDS] = process.argv.slice(2)
mkdirSync(folder, { recursive: true })
for (const [name, text] of recordCases(Number(seeds))) writeFileSync(join(folder, name), text)
