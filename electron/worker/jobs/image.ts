import { basename, dirname } from 'node:path'
import { within } from '../../../shared/base/input-error'
import { decodeHeights } from '../../../shared/formats/image/heights'
import type { ChosenImage, Payload } from '../../../shared/protocol/requests'
import { backgroundReader } from '../../files/background'
import { openFile } from '../../files/folder'

export function readImage({ path, kind }: { path: string; kind: Payload<'chooseImage'> }): Omit<ChosenImage, 'file'> {
  if (kind === 'heightmap') {
    const file = openFile(path, 'image', new Map())
    return { heights: within(path, () => decodeHeights(file)) }
  }
  const floor = { id: '', base: '', elevation: 0, layers: [], background: { file: basename(path) } }
  return { bytes: backgroundReader(dirname(path))(floor) }
}
