import type { Box } from '../../../shared/base/geometry'
import { seededRandom } from '../../../shared/base/random'
import { createArt, lit, mix, paint, paintBall, type Art, type Colour } from './art'
import { box, distanceToLine, noiseField, outsideEllipse, ramp } from './fields'
import * as ground from './island-ground'

const grain = noiseField(21, 0.7, 2)
const patches = noiseField(22, 9, 4)

function waterColour(x: number, y: number, depth: number): Colour {
  const shallow = mix(0xa9d8c4, 0x46a9bd, ramp(0, 0.9, depth))
  const water = mix(shallow, 0x1b4f7e, ramp(0.5, 4.4, depth + 0.3 * patches(x, y)))
  const foam = ramp(0.16, 0.02, depth + 0.06 * grain(x, y))
  const swell = ramp(0.8, 1, Math.sin(depth * 9 + 4 * patches(x, y))) * ramp(3.2, 0.5, depth)
  return mix(water, 0xf2fbf7, 0.55 * foam + 0.1 * swell)
}

function landColour(x: number, y: number, height: number): Colour {
  const east = (ground.groundHeight(x + 0.25, y) - height) * 4
  const south = (ground.groundHeight(x, y + 0.25) - height) * 4
  const above = height - ground.SEA_LEVEL
  const rough = patches(x, y) + 0.3 * grain(x, y)
  let colour = mix(0x6fa052, 0xa3b866, ramp(-0.7, 1.1, rough + above / 14))
  colour = mix(colour, 0x9a927e, ramp(0.5, 0.85, Math.hypot(east, south) + 0.15 * rough + ramp(8, 13, above) * 0.6))
  colour = mix(colour, 0x6b6a3e, 0.85 * ramp(0.8, -1, outsideEllipse(ground.MARSH, x, y) + rough))
  const wood = Math.min(...ground.FORESTS.map((forest) => outsideEllipse(forest, x, y)))
  colour = mix(colour, 0x3f6b3a, 0.8 * ramp(1, -1, wood))
  colour = mix(0xe6d7a4, colour, ramp(0.3, 0.6, above + 0.15 * rough))
  const road = Math.min(...ground.ROADS.map((points) => distanceToLine(points, x, y))) + 0.2 * grain(x, y)
  const ruts = -0.09 * ramp(0.3, 0, Math.abs(road - 0.6))
  colour = mix(colour, lit(0xd2b98a, ruts), ramp(ground.ROAD_WIDTH / 2 + 0.2, ground.ROAD_WIDTH / 2 - 0.2, road))
  return lit(colour, 0.24 * (east + south) + 0.025 * grain(x, y))
}

function paintShadow(art: Art, { x, y, width, height }: Box, length: number): void {
  for (const share of [0.33, 0.66, 1]) {
    paint(art, box(x + length * share, y + length * share, width, height), (_x, _y, under) => lit(under, -0.13))
  }
}

function masonry(colour: Colour, x: number, y: number): Colour {
  const joint = y % 0.75 < 0.13 || (x + (Math.floor(y / 0.75) % 2) * 0.5) % 1 < 0.13
  return lit(colour, (joint ? -0.12 : 0) + 0.05 * grain(x, y))
}

function paintBuildings(art: Art): void {
  paint(art, ground.KEEP, (x, y) => masonry(0xb9b09a, x, y))
  paint(art, ground.HALL, (x, y) => lit(0xa67c52, (y % 0.75 < 0.13 ? -0.15 : 0) + 0.05 * grain(x / 4, y)))
  for (const each of [...ground.WALLS, ...ground.HOUSES]) paintShadow(art, each, 0.9)
  for (const wall of ground.WALLS) paint(art, wall, (x, y) => masonry(0x7b7f88, x, y))
  for (const { x, y, width } of ground.TOWERS) {
    paintBall(art, x + width / 2, y + width / 2, width / 2, 0x7b7f88)
    paintBall(art, x + width / 2, y + width / 2, width / 2 - 0.6, 0x4a6491)
  }
  for (const house of ground.HOUSES) {
    const ridge = house.y + house.height / 2
    paint(art, house, (x, y) => lit(0xb5573c, (y < ridge ? 0.14 : -0.14) + (x % 0.5 < 0.13 ? -0.08 : 0)))
  }
  const { BRIDGE } = ground
  paintShadow(art, BRIDGE, 0.8)
  paint(art, BRIDGE, (x, y) => {
    const isRail = Math.abs(y - BRIDGE.y - BRIDGE.height / 2) > BRIDGE.height / 2 - 0.4
    return isRail ? 0x5f4128 : lit(0xb0834f, (x % 0.75 < 0.13 ? -0.22 : 0) + 0.07 * grain(x, y / 5))
  })
}

function paintTrees(art: Art): void {
  const random = seededRandom(23)
  for (const forest of ground.FORESTS) {
    for (let row = forest.y; row < forest.y + forest.height; row += 1.3) {
      for (let column = forest.x; column < forest.x + forest.width; column += 1.5) {
        const [x, y] = [column + random() * 1.2, row + random()]
        if (outsideEllipse(forest, x, y) > -0.2 || ground.inland(x, y) < 1.5) continue
        paintBall(art, x, y, 0.7 + 0.5 * random(), mix(0x2c6238, 0x5c9440, random()))
      }
    }
  }
}

export function islandArt(): Art {
  const art = createArt(ground.ISLAND.width, ground.ISLAND.height, 8)
  paint(art, ground.ISLAND, (x, y) => {
    const height = ground.groundHeight(x, y)
    return height < ground.SEA_LEVEL ? waterColour(x, y, ground.SEA_LEVEL - height) : landColour(x, y, height)
  })
  const random = seededRandom(24)
  const { FORD } = ground
  for (let stone = 0; stone < 40; stone++) {
    paintBall(
      art,
      FORD.x + 2 + random() * (FORD.width - 4),
      FORD.y + random() * FORD.height,
      0.2 + random() / 6,
      0xb9b4a2,
    )
  }
  paintTrees(art)
  paintBuildings(art)
  return art
}
