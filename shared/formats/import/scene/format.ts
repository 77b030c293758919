import { InputError } from '../../../base/input-error'
import type { SceneMesh } from '../../../scene/mesh'
import type { SourceFile } from '../../source-file'
import { textStart } from '../../text'
import type { ImportFormat, Source } from '../source'
import { readGltf } from './gltf'
import { findThing, listThings } from './names'
import { readObj } from './obj'

function readScene(file: SourceFile, read: (file: SourceFile) => { scene: SceneMesh; warnings?: string[] }): Source {
  if (textStart(file.bytes).startsWith('version https://git-lfs'))
    throw new InputError('is only a pointer of Git LFS; fetch the scene with git lfs pull')
  const { scene, warnings } = read(file)
  return {
    warnings,
    found: listThings(scene.parts),
    findUnlisted: (name) => findThing(scene.parts, name),
    units: 'points',
    scene,
    // Its floors are found by `importScene`.
    draw: () => ({ box: { x: 0, y: 0, width: 1, height: 1 }, cellSize: 1, marks: [] }),
  }
}

export const gltfFormat: ImportFormat = {
  id: 'gltf',
  label: 'glTF scene',
  extensions: ['gltf', 'glb'],
  read: (file) => readScene(file, readGltf),
}

export const objFormat: ImportFormat = {
  id: 'obj',
  label: 'OBJ scene',
  extensions: ['obj'],
  read: (file) => readScene(file, () => ({ scene: readObj(file) })),
}
