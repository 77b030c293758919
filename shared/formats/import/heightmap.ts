import { InputError } from '../../level/input-error'
import { decodeHeights, RAW_EXTENSIONS } from '../image/heights'
import { extensionOf } from '../source-file'
import type { ImportFormat } from './source'

export const heightmapFormat: ImportFormat = {
  id: 'heightmap',
  label: 'Heightmap',
  extensions: ['png', 'jpg', 'jpeg', 'pgm', ...RAW_EXTENSIONS],
  recognises: (file, options) => options.as === 'heightmap' || RAW_EXTENSIONS.includes(extensionOf(file.name)),
  read(file, { raw }) {
    const { columns, rows } = decodeHeights(file, raw)
    if (columns < 2 || rows < 2) throw new InputError('a heightmap needs at least 2 by 2 pixels, one to a cell corner')
    const box = { x: 0, y: 0, width: columns - 1, height: rows - 1 }
    return { found: [], units: 'pixels', role: 'heightmap', draw: () => ({ box, cellSize: 1, marks: [] }) }
  },
}
