/** What the import dialog shows of a scene. */
import { sceneSettings, type MappedScene } from '../../../shared/formats/import/scene/scene-level'
import { BARRIER } from '../../../shared/level/defaults'
import { gridOf } from '../../../shared/level/grid'
import type { SceneSource } from '../../../shared/level/source-types'
import type { Level } from '../../../shared/level/types'
import type { Picture } from '../../../shared/formats/image/image'
import type { ImportPreview } from '../../../shared/protocol/importing'
import { drawFromAbove, viewScene } from '../../../shared/scene/from-above'
import { isBlocked } from '../../../shared/surface/mask'
import { GROUND } from '../../../shared/surface/scene-ground'
import { BARRIER_CELL } from '../../../shared/surface/surface'
import { buildWorld } from '../../../shared/world/level-world'
import { walkerOf } from '../../../shared/world/world'

/** Blue, as engines draw their navmeshes. A higher floor is lighter. */
const WALKABLE = ['#1fb6ff', '#7fe0ff', '#d0f6ff']

/** Where the agent can stand, on the highest floor that has such a place; in its paint, if that is not plain ground. */
function pictureOfGround(level: Level, paints: ImportPreview['paints']): Picture {
  const world = buildWorld(level)
  const { columns, rows } = world.grid
  const samples = new Uint8Array(4 * columns * rows)
  const view = new DataView(samples.buffer)
  const rgba = (hex = ''): number => (parseInt(hex.slice(1), 16) << 8) | 255
  const colours = [BARRIER, ...level.areas.map(({ id }) => id)].map((paint) =>
    rgba(paints.find(({ id }) => id === paint)?.colour),
  )
  world.surfaces.forEach((surface, floor) => {
    const { blocked } = walkerOf(world, undefined, floor)
    const { extent, stride, cells, scene } = surface
    colours[1] = rgba(WALKABLE[Math.min(floor, WALKABLE.length - 1)])
    cells.forEach((value, cell) => {
      const [column, row] = [extent.left + (cell % stride), extent.top + Math.floor(cell / stride)]
      if (scene?.kinds[cell] === GROUND.own && (value === BARRIER_CELL || !isBlocked(blocked, column, row)))
        view.setInt32(4 * (row * columns + column), colours[value])
    })
  })
  return { columns, rows, samples }
}

export function sceneOutcome(
  level: Level,
  mapped: MappedScene,
  source: SceneSource,
  paints: ImportPreview['paints'],
  warnings: string[],
): ImportPreview['outcome'] {
  const { radius, height, step, maxSlope } = source
  return {
    grid: gridOf(level),
    radius,
    hasBarrier: true,
    warnings,
    scene: { height, step, maxSlope, floors: level.floors.length, places: level.places.length },
    cells: pictureOfGround(level, paints),
    art: drawFromAbove(viewScene(mapped.mesh, sceneSettings(level, mapped, source))),
  }
}
