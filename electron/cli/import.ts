import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { Option, type Command } from 'commander'
import type { Pair } from '../../shared/base/geometry'
import { InputError, within } from '../../shared/base/input-error'
import { DARK } from '../../shared/formats/import/mask'
import type { ImportOptions } from '../../shared/formats/import/source'
import { importEachLevel } from '../../shared/formats/import/split-world'
import { whyNothingToWalk } from '../../shared/formats/import/walkable'
import { BARRIER } from '../../shared/level/defaults'
import { freeId } from '../../shared/level/edits/ids'
import type { Area, Named } from '../../shared/level/types'
import { writeLevel } from '../../shared/level/write'
import { buildWorld } from '../../shared/world/level-world'
import { addFileTo } from '../files/add-source'
import { openFile, type FilesRead } from '../files/folder'
import { isFolder } from '../files/level-files'
import { makeFolder } from '../files/make-folder'
import { refuseOverwriteByLevel } from '../files/protect'
import { rebaseLevel } from '../files/rebase'
import { assignment, integer, numberFrom, pairOf, positiveNumber, repeated, wholeNumber } from './arguments'
import { reportLines } from './import-report'
import { openInput } from './input'
import { writeOutput } from './interrupt'
import { printLines, warn } from './output'

interface ImportFlags extends Pick<
  ImportOptions,
  | 'as'
  | 'level'
  | 'flipY'
  | 'cellSize'
  | 'radius'
  | 'threshold'
  | 'agentHeight'
  | 'step'
  | 'maxSlope'
  | 'up'
  | 'scale'
  | 'base'
  | 'preset'
> {
  height?: Pair
  size?: Pair
  origin?: Pair
  map?: [name: string, paint: string][]
  area?: Area[]
  rawColumns?: number
  byteOrder?: 'little' | 'big'
}

/** As a paint, leaves the thing out. */
const IGNORE = 'ignore'

function importOptions(flags: ImportFlags): ImportOptions {
  const { height, size, origin, map = [], area, rawColumns, byteOrder, ...same } = flags
  const raw = rawColumns || byteOrder ? { columns: rawColumns, byteOrder } : undefined
  const isMask = flags.as === 'mask' || flags.threshold !== undefined
  const isHeightmap =
    flags.as === 'heightmap' || flags.preset !== undefined || height !== undefined || raw !== undefined
  if (isMask && isHeightmap) throw new InputError('the flags for a mask and those for a heightmap cannot be mixed')
  return {
    ...same,
    as: isMask ? 'mask' : isHeightmap ? 'heightmap' : undefined,
    raw,
    areas: area,
    height: height && { min: height[0], max: height[1] },
    size: size && { width: size[0], height: size[1] },
    origin: origin && { x: origin[0], y: origin[1] },
    map: map.map(([name, paint]) => ({ name, paint: paint === IGNORE ? null : paint })),
    // A threshold that is asked for is no guess, so it holds beside mapped colours.
    mapping: flags.threshold === undefined ? [] : [{ kind: 'value', name: DARK, paint: BARRIER }],
  }
}

interface Target {
  output: string
  force?: boolean
}

function refuseExisting({ output, force }: Target): void {
  if (!force && existsSync(output)) throw new InputError(`${output}: already exists; add --force to replace it`)
}

async function importOne(file: string, flags: ImportFlags, target: Target): Promise<void> {
  const { output } = target
  const { level, folder, files, report, heightImages } = openInput(file, importOptions(flags))
  refuseOverwriteByLevel(output, files)
  if (!report && Object.keys(flags).length > 0) throw new InputError(`${file}: is a level, so no import flag applies`)
  refuseExisting(target)
  const trouble = report && within(file, () => whyNothingToWalk(buildWorld(level, heightImages), report))
  await writeOutput(output, writeLevel(rebaseLevel(level, folder, dirname(output))))
  await printLines(reportLines(output, level, report))
  if (trouble) warn(`${file}: ${trouble}`)
}

/** Nothing is written unless all can be. */
async function importFolder(file: string, flags: ImportFlags, { output, force }: Target): Promise<void> {
  const read: FilesRead = new Map()
  const source = openFile(file, 'level', read)
  const made = within(file, () => importEachLevel(source, importOptions(flags)))
  const names: Named[] = []
  const paths = made.map(({ level: { name = '' } }) => {
    const stem = name.replace(/[^\p{L}\p{N} _-]+/gu, '-')
    // Some file systems ignore letter case.
    const id = freeId(stem.toLowerCase(), names)
    names.push({ id })
    return join(output, `${stem}${id.slice(stem.toLowerCase().length)}.navlevel`)
  })
  for (const path of paths) {
    refuseOverwriteByLevel(path, [...read.keys()])
    refuseExisting({ output: path, force })
  }
  await makeFolder(output)
  for (const warning of new Set(made.flatMap(({ warnings }) => warnings))) warn(`${file}: ${warning}`)
  for (const [at, { level, report }] of made.entries()) {
    await writeOutput(paths[at], writeLevel(rebaseLevel(level, dirname(source.path), output)))
    await printLines([...reportLines(paths[at], level), ...report.notes])
    const trouble = whyNothingToWalk(buildWorld(level), report)
    if (trouble) warn(`${paths[at]}: ${trouble}`)
  }
}

async function importInto(
  file: string,
  flags: ImportFlags,
  into: string,
  target: Target,
  floor?: string,
): Promise<void> {
  const read: FilesRead = new Map()
  const before = openInput(into, {}, read)
  if (before.imported) throw new InputError(`${into}: is no level; import it first`)
  const { level, files, report, warnings, heightImages } = addFileTo(
    before.level,
    before.folder,
    { path: file, options: importOptions(flags), floor },
    read,
  )
  const { output } = target
  const isInPlace = resolve(output) === resolve(into)
  refuseOverwriteByLevel(output, isInPlace ? files.slice(1) : files)
  if (!isInPlace) refuseExisting(target)
  warnings.forEach(warn)
  const trouble = report && within(file, () => whyNothingToWalk(buildWorld(level, heightImages), report))
  if (trouble) warn(`${file}: ${trouble}`)
  await writeOutput(output, writeLevel(rebaseLevel(level, before.folder, dirname(output))))
  await printLines(reportLines(output, level, report && { ...report, hasBarrier: true }))
}

function runImport(
  file: string,
  given: ImportFlags & Partial<Target> & { into?: string; floor?: string },
): Promise<void> {
  const { into, output = into, force, floor, ...flags } = given
  if (output === undefined) throw new InputError("required option '-o, --output <level>' not specified")
  if (into !== undefined) return importInto(file, flags, into, { output, force }, floor)
  if (floor !== undefined) throw new InputError('--floor needs --into')
  const isForEach = /[/\\]$/.test(output) || isFolder(output)
  return (isForEach ? importFolder : importOne)(file, flags, { output, force })
}

function area(text: string): Area {
  const [id, cost] = assignment(text)
  return { id, cost: positiveNumber(cost) }
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('make a level from a map, a 3D scene, an image, a heightmap or a table')
    .argument('<file>', 'Tiled, LDtk, glTF, GLB, OBJ, PNG, JPEG, RAW, ROS, CSV, JSON, text or Moving AI')
    .option('-o, --output <level>', 'the level to write; a folder takes a level for each map of a world')
    .option('--into <level>', 'add the source to this level, which is written again unless there is an output')
    .option('--floor <id>', 'the floor that --into adds it to (default: the first)')
    .option('--force', 'replace an existing level')
    .addOption(new Option('--as <kind>', 'what an image is (default: guessed)').choices(['mask', 'heightmap']))
    .option(
      '--map <name=paint>',
      'paint a layer, class, object, material, LAYER:VALUE or #rrggbb, or make it a door, place, link or actor; ends guessing',
      repeated(assignment),
    )
    .option('--area <id=cost>', 'add an area to map to, or change a cost', repeated(area))
    .option('--base <paint>', 'what lies where the source has nothing, such as barrier')
    .option('--level <name>', 'which level of an LDtk project or a Tiled world, or all')
    .option('--size <w,h>', 'the size in world units', (text) => pairOf(text, positiveNumber))
    .option('--origin <x,y>', 'where the top left corner lies', (text) => pairOf(text))
    .option('--flip-y', 'mirror top to bottom')
    .option('--cell-size <n>', 'the side of a cell', positiveNumber)
    .option('--radius <n>', 'the agent’s radius', numberFrom(0))
    .option('--threshold <percent>', 'darker pixels of a mask are barrier (default: 50)', (text) =>
      numberFrom(0, 100)(text.replace(/%$/, '')),
    )
    .option('--height <min,max>', 'the heights of a heightmap’s black and white', (text) => pairOf(text))
    .option(
      '--slope-smoothing <cells>',
      'how far round a cell its slope is averaged (default: what suits the image)',
      integer,
    )
    .addOption(new Option('--preset <engine>', 'place a heightmap as this engine’s terrain lies').choices(['unity']))
    .option('--raw-columns <n>', 'the width of a RAW heightmap (default: a square)', wholeNumber)
    .addOption(new Option('--byte-order <order>', 'of a RAW heightmap (default: guessed)').choices(['little', 'big']))
    .option('--agent-height <n>', 'the headroom that the agent of a scene needs (default: 1.8)', positiveNumber)
    .option('--step <n>', 'the highest step that it takes (default: 0.4)', numberFrom(0))
    .option('--max-slope <degrees>', 'the steepest ground that it walks (default: 45)', numberFrom(0, 90))
    .addOption(new Option('--up <axis>', 'which axis of a scene points up (default: y)').choices(['y', 'z']))
    .option('--scale <n>', 'world units to one of the scene’s, such as 0.01 for centimetres', positiveNumber)
    .action(runImport)
}
