/** `npm run bench -- [--quick] [--only SECTION,…] [--maps NAME,…]` */
import { parseArgs } from 'node:util'
import { changingTerrain } from './changing'
import { csharpLoader } from './csharp-loader'
import { editorSpeed } from './editor'
import { endurance, playtest } from './endurance'
import { godotLoader } from './godot-loader'
import { costRaces, fourNeighbourRaces, uniformRaces } from './grid-races'
import { HAS_PUBLISHED_MAPS, loadMaps } from './maps'
import { meshRaces } from './mesh-races'
import { publishedLengths } from './published'
import { cellsOf, writeReport } from './report'
import { scale } from './scale'
import { scenes } from './scenes'
import type { Row, Section } from './section'
import { strategy } from './strategy'
import { terrainRaces } from './terrain'

const SECTIONS: Record<string, Section> = {
  terrain: terrainRaces,
  changing: changingTerrain,
  uniform: uniformRaces,
  costs: costRaces,
  four: fourNeighbourRaces,
  mesh: meshRaces,
  published: publishedLengths,
  scenes,
  scale,
  endurance,
  playtest,
  strategy,
  csharp: csharpLoader,
  godot: godotLoader,
  editor: editorSpeed,
}
const QUICK_SECTIONS = ['terrain', 'uniform', 'costs', 'four', 'mesh', 'published']
const QUICK_CELLS = 300_000
const QUICK_MAPS = 4

const text = { type: 'string' } as const
const { values } = parseArgs({ options: { quick: { type: 'boolean' }, only: text, maps: text } })
const quick = values.quick ?? false
const names = values.only?.split(',') ?? (quick ? QUICK_SECTIONS : Object.keys(SECTIONS))
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name))
if (unknown) throw new Error(`--only: "${unknown}" is not one of ${Object.keys(SECTIONS).join(', ')}`)

let maps = loadMaps()
if (values.maps) maps = maps.filter(({ name }) => values.maps!.split(',').includes(name))
else if (quick) maps = maps.filter(({ cells }) => cells.length < QUICK_CELLS).slice(0, QUICK_MAPS)
if (!HAS_PUBLISHED_MAPS) console.error('The published maps are absent: racing on generated ones.')

const rows: Row[] = []
for (const [index, name] of names.entries()) {
  const progress = (line: string) => console.error(`[${index + 1}/${names.length} ${name}] ${line}`)
  rows.push(...(await SECTIONS[name]({ quick, maps, progress })))
}
for (const row of rows) console.log(cellsOf(row).join('  |  '))
// The docs hold only figures from all the published maps, at full length.
if (HAS_PUBLISHED_MAPS && !quick && !values.maps) await writeReport(rows, !values.only)
