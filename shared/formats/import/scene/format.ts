import type { SceneMesh } from '../../../scene/mesh'
import type { ImportFormat, Source } from '../source'
import { readGltf } from './gltf'
import { findThing, listThings } from './names'
import { readObj } from './obj'

function sceneSource(scene: SceneMesh): Source {
  return {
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
  read: (file) => sceneSource(readGltf(file)),
}

export const objFormat: ImportFormat = {
  id: 'obj',
  label: 'OBJ scene',
  extensions: ['obj'],
  read: (file) => sceneSource(readObj(file)),
}
