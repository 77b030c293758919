import { InputError, within } from '../../base/input-error'
import type { Floor } from '../../level/types'
import { drawFromAbove, type SceneView } from '../../scene/from-above'
import { decodeImage, imageFormatOf } from '../image/decode'
import { flipPicture, toPicture, type Picture } from '../image/image'
import { encodePng } from '../image/png'
import type { Folder, SourceFile } from '../source-file'
import { resolveMapping } from './mapping'
import { importFormatOf, readSource } from './registry'

type Warn = (message: string) => void

function composeArt(file: SourceFile, floor: Floor, warn: Warn): Picture {
  const remembered = floor.source?.file === floor.background?.file ? floor.source : undefined
  const source = importFormatOf(file) && readSource(file, { level: remembered?.level }).source
  if (!source?.art) throw new InputError('not an image, nor a map with art')
  const mapping = resolveMapping(source, { mapping: remembered?.mapping, guess: remembered?.guess })
  return source.art({ box: source.draw(mapping, {}).box, warn })
}

/**
 * A floor's `background` as PNG or JPEG. It may name a tile map, whose art is then composed here: so the art follows
 * its source, and an import writes no image.
 */
export function terrainImage(floor: Floor, folder: Folder, warn: Warn, sceneView?: () => SceneView): Uint8Array {
  const { background, source } = floor
  if (!background) throw new InputError('the floor has no terrain image')
  if (background.fromScene && sceneView) return encodePng(drawFromAbove(sceneView(), floor.sceneGround), 1)
  const file = folder.open(background.file, 'image')
  const isFlipped = source?.file === background.file && source.flipY === true
  const format = imageFormatOf(file.bytes)
  if (format && format.id !== 'pgm' && !isFlipped) return file.bytes
  return within(background.file, () => {
    const picture = format ? toPicture(decodeImage(file.bytes)) : composeArt(file, floor, warn)
    return encodePng(isFlipped ? flipPicture(picture) : picture, 1)
  })
}
