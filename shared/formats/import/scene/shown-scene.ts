/** A level's scene as it is shown: from above, and in 3D. */
import { InputError, within } from '../../../base/input-error'
import type { SceneSource } from '../../../level/source-types'
import type { Level } from '../../../level/types'
import { viewScene, type SceneView } from '../../../scene/from-above'
import type { Folder } from '../../source-file'
import { resolveMapping } from '../mapping'
import { readSource } from '../registry'
import { mapLevelsScene, sceneSettings, type MappedScene } from './scene-level'

/** As the level has mapped and placed it. */
export function shownScene(level: Level, folder: Folder): MappedScene & { source: SceneSource } {
  const remembered = level.floors.find(({ source }) => source?.scene)?.source
  if (!remembered?.scene) throw new InputError('the level no longer follows a scene')
  const file = folder.open(remembered.file, 'scene')
  return within(remembered.file, () => {
    const { source } = readSource(file, {}, remembered.format)
    if (!source.scene || !remembered.scene) throw new InputError('is no 3D scene')
    return {
      ...mapLevelsScene(level, source.scene, resolveMapping(source, remembered), remembered.scene, folder),
      source: remembered.scene,
    }
  })
}

export function viewOfScene(level: Level, folder: Folder): SceneView {
  const shown = shownScene(level, folder)
  return viewScene(shown.mesh, sceneSettings(level, shown, shown.source))
}
