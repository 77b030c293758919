import { InputError, within } from '../../base/input-error'
import { sourcesOf, sourcesOn } from '../../level/edits/sources'
import type { ImportSource } from '../../level/source-types'
import type { Floor, Level } from '../../level/types'
import { drawFromAbove, type SceneView } from '../../scene/from-above'
import { decodeImage, imageFormatOf } from '../image/decode'
import { flipPicture, toPicture, type Picture } from '../image/image'
import { encodePng } from '../image/png'
import type { Folder, SourceFile } from '../source-file'
import { resolveMapping } from './mapping'
import { importFormatOf, readSource } from './registry'

type Warn = (message: string) => void

/** What a level's terrain images need beyond their files. */
export interface ImageSources {
  level: Level
  sceneView(): SceneView
}

function composeArt(
  file: SourceFile,
  depth: number | undefined,
  remembered: ImportSource | undefined,
  warn: Warn,
): Picture {
  const source =
    importFormatOf(file) &&
    readSource(file, { level: remembered?.level, edition: remembered && (remembered.edition ?? 1) }).source
  if (!source?.art) throw new InputError('not an image, nor a map with art')
  const mapping = resolveMapping(source, { mapping: remembered?.mapping, guess: remembered?.guess })
  return source.art({ box: source.draw(mapping, {}).box, depth: depth ?? 0, warn })
}

/**
 * A floor's `background` as PNG or JPEG. It may name a tile map, whose art is then composed here: so the art follows
 * its source, and an import writes no image.
 */
export function terrainImage(floor: Floor, folder: Folder, warn: Warn, from?: ImageSources): Uint8Array {
  const { background } = floor
  if (!background) throw new InputError('the floor has no terrain image')
  if (background.fromScene && from) return encodePng(drawFromAbove(from.sceneView(), floor.sceneGround), 1)
  const file = folder.open(background.file, 'image')
  const sources = from ? sourcesOn(from.level, floor).map(({ source }) => source) : sourcesOf(floor)
  const source = sources.find((each) => each.file === background.file)
  const isFlipped = source?.flipY === true
  const format = imageFormatOf(file.bytes)
  if (format && format.id !== 'pgm' && !isFlipped) return file.bytes
  return within(background.file, () => {
    const picture = format ? toPicture(decodeImage(file.bytes)) : composeArt(file, background.worldDepth, source, warn)
    return encodePng(isFlipped ? flipPicture(picture) : picture, 1)
  })
}
