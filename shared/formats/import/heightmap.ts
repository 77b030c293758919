import { InputError } from '../../base/input-error'
import { RAW_EXTENSIONS } from '../image/defaults'
import { decodeHeights } from '../image/heights'
import { toPicture } from '../image/image'
import { extensionOf } from '../source-file'
import type { ImportFormat } from './source'

export const heightmapFormat: ImportFormat = {
  id: 'heightmap',
  label: 'Heightmap',
  extensions: ['png', 'jpg', 'jpeg', 'pgm', ...RAW_EXTENSIONS],
  recognises: (file, options) => options.as === 'heightmap' || RAW_EXTENSIONS.includes(extensionOf(file.name)),
  read(file, { raw }) {
    const heights = decodeHeights(file, raw)
    const { columns, rows } = heights
    if (columns < 2 || rows < 2) throw new InputError('a heightmap needs at least 2 by 2 pixels, one to a cell corner')
    const box = { x: 0, y: 0, width: columns - 1, height: rows - 1 }
    return {
      found: [],
      art: ({ mostPixels }) => toPicture({ ...heights, channels: 1 }, mostPixels),
      units: 'pixels',
      role: 'heightmap',
      heights,
      draw: () => ({ box, cellSize: 1, marks: [] }),
    }
  },
}
