import { Ray, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { seededRandom } from '../../../shared/base/random'
import { heightAt } from '../../../shared/surface/heights'
import { worldAt, SAMPLE_FOLDER } from '../../../e2e/harness/samples'
import { cutHeights, isCutAway } from './cut-away'
import { groundShape } from './ground-shape'
import { groundAlong } from './picking'
import { hasGround } from './shown-ground'

const { surfaces, grid } = worldAt(SAMPLE_FOLDER, 'village.navlevel')
const floors = surfaces.map((surface, index) => ({ surface, index, hasHoles: false }))
const cells = (metres: number) => metres / grid.cellSize

it('a ray that is aimed at ground meets it there, or meets other ground before it', () => {
  const random = seededRandom(3)
  let exact = 0
  for (let tries = 0; tries < 200; tries++) {
    const [x, y] = [random() * grid.columns, random() * grid.rows]
    if (!hasGround(floors[0], Math.floor(x), Math.floor(y))) continue
    const target = new Vector3(x, cells(heightAt(surfaces[0], x, y)), y)
    const eye = new Vector3().setFromSphericalCoords(400, tries === 1 ? 0 : random(), 7 * random()).add(target)
    const away = groundAlong(new Ray(eye, target.clone().sub(eye).normalize()), floors[0]) ?? Infinity
    if (Math.abs(away - 400) < 0.01) exact++
  }
  expect(exact).toBeGreaterThan(150)
})

it('the cut opens the rooms of a floor, and leaves its ground and the open air', () => {
  const isCut = (floor: number, x: number, y: number, z: number) =>
    isCutAway(cutHeights(surfaces[floor]), cells(x), cells(y), cells(z))
  expect([4.1, 7, 11].map((z) => isCut(0, 41, 13, z))).toEqual([false, true, true])
  expect([4.1, 7, 11].map((z) => isCut(1, 41, 13, z))).toEqual([false, false, true])
  expect(isCut(0, 3, 15, 20)).toBe(false)
})

it('a scene’s ground is drawn once over each of its cells, with far fewer quads than cells', () => {
  const { positions, corners } = groundShape(floors[0], { left: 0, top: 0, side: 512 })
  let [area, count] = [0, 0]
  for (let at = 0; at < positions.length; at += 12) area += (positions[at + 3] - positions[at]) ** 2
  for (let row = 0; row < grid.rows; row++)
    for (let column = 0; column < grid.columns; column++) count += +hasGround(floors[0], column, row)
  expect(area).toBe(count)
  expect(corners.length / 6).toBeLessThan(count / 4)
})
