import type { Command } from 'commander'
import { InputError, within } from '../../shared/base/input-error'
import { decodeImage } from '../../shared/formats/image/decode'
import type { Image } from '../../shared/formats/image/image'
import { encodePng } from '../../shared/formats/image/png'
import { viewOfScene } from '../../shared/formats/import/scene/shown-scene'
import { terrainImage } from '../../shared/formats/import/terrain-image'
import type { Floor, Level } from '../../shared/level/types'
import { drawReview } from '../../shared/picture/review'
import { floorIndexOf } from '../../shared/world/world'
import { folderAt, type FilesRead } from '../files/folder'
import { refuseOverwrite } from '../files/protect'
import { numberFrom } from './arguments'
import { openWorld } from './input'
import { writeOutput } from './interrupt'
import { warn } from './output'

interface RenderOptions {
  output: string
  floor?: string
  size: number
}

/** The picture is still of use without its terrain image. */
function readImage(file: string, level: Level, floor: Floor, folder: string, read: FilesRead): Image | undefined {
  if (!floor.background) return undefined
  try {
    const files = folderAt(folder, read)
    return decodeImage(terrainImage(floor, files, warn, { level, sceneView: () => viewOfScene(level, files) }))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    warn(`${file}: drawn without its terrain image: ${error.message}`)
    return undefined
  }
}

async function render(file: string, { output, floor, size }: RenderOptions): Promise<void> {
  const read: FilesRead = new Map()
  const { world, level, folder } = openWorld(file, read)
  const floorIndex = within(file, () => floorIndexOf(world, floor))
  const image = readImage(file, level, level.floors[floorIndex], folder, read)
  refuseOverwrite(output, [...read.keys()])
  const { width, height, pixels } = drawReview(world, floorIndex, Math.round(size), image)
  await writeOutput(output, encodePng({ columns: width, rows: height, samples: new Uint8Array(pixels.buffer) }))
}

export function addRender(program: Command): void {
  program
    .command('render')
    .description('draw a level with its routes')
    .argument('<file>', 'a level, or anything that import reads')
    .requiredOption('-o, --output <png>', 'the picture to write')
    .option('--floor <id>', 'the floor to draw; the others show faintly (default: the first)')
    .option('--size <pixels>', 'of the longer side', numberFrom(16, 8192), 1600)
    .action(render)
}
