/** Google's decoder of Draco meshes. The build copies its WebAssembly to out/decoders. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DecoderModule } from 'draco3d'
import createDecoderModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js'
import { InputError } from '../../shared/base/input-error'
import { checkMeshSize } from '../../shared/formats/import/scene/mesh-builder'
import type { Folder } from '../../shared/formats/source-file'
import { packageFolder } from './package-folder'

declare module 'draco3d' {
  interface Attribute {
    normalized(): boolean
  }
}

const draco: DecoderModule = await createDecoderModule({
  wasmBinary: readFileSync(join(packageFolder(), 'out/decoders/draco.wasm')),
})

/** Copies what `write` puts into the decoder's own memory. */
function copyOut(length: number, write: (pointer: number) => unknown): ArrayBuffer {
  const pointer = draco._malloc(length)
  write(pointer)
  const bytes = draco.HEAPU8.slice(pointer, pointer + length)
  draco._free(pointer)
  return bytes.buffer
}

export const decodeDraco: NonNullable<Folder['decodeDraco']> = (bytes, positionsId) => {
  const [decoder, buffer, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()]
  try {
    buffer.Init(new Int8Array(bytes), bytes.length)
    const attribute = decoder.DecodeBufferToMesh(buffer, mesh).ok() && decoder.GetAttributeByUniqueId(mesh, positionsId)
    if (!attribute || attribute.num_components() !== 3) throw new InputError('the Draco data is damaged')
    checkMeshSize(mesh.num_faces(), mesh.num_points())
    const [cornerBytes, positionBytes] = [12 * mesh.num_faces(), 12 * mesh.num_points()]
    return {
      isNormalised: attribute.normalized(),
      corners: new Uint32Array(copyOut(cornerBytes, (to) => decoder.GetTrianglesUInt32Array(mesh, cornerBytes, to))),
      positions: new Float32Array(
        copyOut(positionBytes, (to) =>
          decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, positionBytes, to),
        ),
      ),
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('the Draco data is damaged')
  } finally {
    for (const each of [mesh, buffer, decoder]) draco.destroy(each)
  }
}
