import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { Option, type Command } from 'commander'
import type { Pair } from '../../shared/base/geometry'
import { InputError } from '../../shared/base/input-error'
import { DARK } from '../../shared/formats/import/mask'
import type { ImportOptions } from '../../shared/formats/import/source'
import { BARRIER } from '../../shared/level/defaults'
import type { Area } from '../../shared/level/types'
import { writeLevel } from '../../shared/level/write'
import { refuseOverwriteByLevel } from '../files/protect'
import { rebaseLevel } from '../files/rebase'
import { assignment, integer, numberFrom, pairOf, positiveNumber, repeated, wholeNumber } from './arguments'
import { reportLines } from './import-report'
import { openInput } from './input'
import { writeOutput } from './interrupt'
import { printLines } from './output'

interface ImportFlags extends Pick<
  ImportOptions,
  'as' | 'level' | 'flipY' | 'cellSize' | 'radius' | 'threshold' | 'agentHeight' | 'step' | 'maxSlope' | 'up' | 'scale'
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
  const isHeightmap = flags.as === 'heightmap' || height !== undefined || raw !== undefined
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

async function runImport(file: string, given: ImportFlags & { output: string; force?: boolean }): Promise<void> {
  const { output, force, ...flags } = given
  const { level, folder, files, report } = openInput(file, importOptions(flags))
  refuseOverwriteByLevel(output, files)
  if (!report && Object.keys(flags).length > 0) throw new InputError(`${file}: is a level, so no import flag applies`)
  if (!force && existsSync(output)) throw new InputError(`${output}: already exists; add --force to replace it`)
  await writeOutput(output, writeLevel(rebaseLevel(level, folder, dirname(output))))
  await printLines(reportLines(output, level, report))
}

function area(text: string): Area {
  const [id, cost] = assignment(text)
  return { id, cost: positiveNumber(cost) }
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('make a level from a map, a 3D scene, an image, a heightmap or a table')
    .argument('<file>', 'Tiled, LDtk, glTF, GLB, OBJ, PNG, JPEG, RAW, ROS, CSV, text or Moving AI')
    .requiredOption('-o, --output <level>', 'the level to write')
    .option('--force', 'replace an existing level')
    .addOption(new Option('--as <kind>', 'what an image is (default: mask)').choices(['mask', 'heightmap']))
    .option(
      '--map <name=paint>',
      'paint a layer, class, object, material, LAYER:VALUE or #rrggbb; ends guessing',
      repeated(assignment),
    )
    .option('--area <id=cost>', 'add an area to map to, or change a cost', repeated(area))
    .option('--level <name>', 'which level of an LDtk project (default: the first)')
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
    .option('--raw-columns <n>', 'the width of a RAW heightmap (default: a square)', wholeNumber)
    .addOption(new Option('--byte-order <order>', 'of a RAW heightmap (default: guessed)').choices(['little', 'big']))
    .option('--agent-height <n>', 'the headroom that the agent of a scene needs (default: 1.8)', positiveNumber)
    .option('--step <n>', 'the highest step that it takes (default: 0.4)', numberFrom(0))
    .option('--max-slope <degrees>', 'the steepest ground that it walks (default: 45)', numberFrom(0, 90))
    .addOption(new Option('--up <axis>', 'which axis of a scene points up (default: y)').choices(['y', 'z']))
    .option('--scale <n>', 'world units to one of the scene’s, such as 0.01 for centimetres', positiveNumber)
    .action(runImport)
}
