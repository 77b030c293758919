import { toCellPoint } from '../../shared/level/grid'
import { buildNavMesh } from '../../shared/navmesh/build'
import { heightAt } from '../../shared/surface/heights'
import { dice } from '../../shared/testing/random-level'
import { floorIndexOf, walkerOf, type World } from '../../shared/world/world'

/** Seeded points inside the first agent's polygons, away from doors, with the ground's height. */
export function placesOnMesh(world: World, seed: number, count: number) {
  const mesh = buildNavMesh(world)
  const roll = dice(seed)
  const open = mesh.polygons.filter(({ doors }) => doors.length === 0)
  const places = Array.from({ length: open.length > 0 ? count : 0 }, () => {
    const { triangles, floor } = roll.pick(open)
    const [x, y] = [0, 1].map((axis) => triangles.slice(0, 3).reduce((sum, at) => sum + mesh.vertices[at][axis] / 3, 0))
    const { surface, waterline } = walkerOf(world, undefined, floorIndexOf(world, floor))
    const at = toCellPoint(world.grid, { x, y })
    return { x, y, z: heightAt(surface, at.x, at.y, waterline), floor }
  })
  return { mesh, places }
}
