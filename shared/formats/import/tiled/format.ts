import { extensionOf, type SourceFile } from '../../source-file'
import { decodeText } from '../../text'
import type { ImportFormat, ReadOptions, Source } from '../source'
import { drawTiledMap } from './draw'
import { readTiledMap } from './read-map'
import { costAreas, findTile, listThings } from './things'
import { tiledArt } from './tiled-art'

/** `.json` and `.xml` say nothing, and a level may keep Tiled's words in fields of its own. */
function recognises({ name, bytes }: SourceFile): boolean {
  if (!['json', 'xml'].includes(extensionOf(name))) return true
  const text = decodeText(bytes)
  return /"(tilewidth|tiledversion)"\s*:|<map\s/.test(text) && !/"format"\s*:\s*"navpaint-/.test(text)
}

export function readTiledSource(file: SourceFile, options: ReadOptions): Source {
  const map = readTiledMap(file, options)
  const found = listThings(map)
  const hasArt = map.layers.some(({ tiles, image, objects }) => tiles?.counts.size || image || objects?.length)
  return {
    found,
    findUnlisted: (name) => findTile(map, name),
    images: map.images,
    warnings: map.warnings,
    units: 'tiles',
    areas: costAreas(found),
    role: hasArt ? 'background' : undefined,
    draw: (mapping) => drawTiledMap(map, mapping),
    art: (request) => tiledArt(map, request),
  }
}

export const tiledFormat: ImportFormat = {
  id: 'tiled',
  label: 'Tiled map',
  extensions: ['tmx', 'tmj', 'json', 'xml'],
  recognises,
  read: readTiledSource,
}
