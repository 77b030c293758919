import { describe, expect, it } from 'vitest'
import { defaultAreas } from '../level/defaults'
import { isBlocked } from '../surface/mask'
import { fits } from '../surface/trace'
import { drawnWorld } from '../testing/drawn-level'
import { dice, randomLevel, seeds } from '../testing/random-level'
import { buildWorld } from '../world/level-world'
import { graphOf, walkerOf, type World } from '../world/world'
import { drawMargin, drawSteep } from './blocked-ground'
import { drawCells, drawGrid, drawOtherFloor } from './cells'
import { drawEdges, drawNodes } from './graph'
import { areaColour, modifierColour, paletteOf } from './palette'
import { blend, colourOf, createPicture, hexOf, OPAQUE, type Picture } from './picture'
import { contourInterval, drawContours, drawShading } from './relief'

function whole({ grid }: World, scale: number): Picture {
  const [width, height] = [Math.ceil(grid.columns * scale), Math.ceil(grid.rows * scale)]
  return createPicture({ left: 0, top: 0, width, height, scale, density: 1 })
}

const pixel = ({ pixels, width }: Picture, x: number, y: number) => pixels[y * width + x]
const marked = (picture: Picture, y: number) =>
  Array.from({ length: picture.width }, (_, x) => x).filter((x) => pixel(picture, x, y) !== 0)

function drawAll(picture: Picture, world: World) {
  const palette = paletteOf(world.areas)
  const colours = palette.map(({ colour }) => colour)
  const [surface, ...others] = world.surfaces
  drawCells(picture, surface, palette)
  for (const draw of [drawShading, drawContours, drawGrid]) draw(picture, surface)
  for (const other of others) drawOtherFloor(picture, other, surface, palette)
  for (const draw of [drawSteep, drawMargin]) draw(picture, walkerOf(world, undefined, 0))
  for (const draw of [drawNodes, drawEdges]) draw(picture, graphOf(world).floors[0], colours)
  return picture
}

it.each(seeds(30))('a part painted by itself has the pixels of the whole, so tiles leave no seam (seed %i)', (seed) => {
  const { level, images } = randomLevel(seed, { size: 40 })
  const world = buildWorld(level, images)
  const roll = dice(seed)
  const all = drawAll(whole(world, roll.pick([0.37, 1.3, 4.7, 13.1])), world)
  const [left, top] = [roll.whole(1, all.width - 4), roll.whole(1, all.height - 4)]
  const frame = { ...all, left, top, width: roll.whole(3, all.width - left), height: roll.whole(3, all.height - top) }
  const part = drawAll(createPicture(frame), world)
  const differing = part.pixels.filter(
    (value, at) => value !== pixel(all, left + (at % part.width), top + Math.floor(at / part.width)),
  )
  expect(differing).toHaveLength(0)
})

it.each(seeds(20))('the margin is the open ground where the agent does not fit (seed %i)', (seed) => {
  const { level, images } = randomLevel(seed)
  level.agents[0].radius = dice(seed).between(0.3, 2.5) * level.cellSize
  const world = buildWorld(level, images)
  const walker = walkerOf(world, undefined, 0)
  const picture = whole(world, 4)
  drawMargin(picture, walker)
  const wrong = picture.pixels.filter((value, at) => {
    const [x, y] = [((at % picture.width) + 0.5) / 4, (Math.floor(at / picture.width) + 0.5) / 4]
    return (value !== 0) !== (!isBlocked(walker.blocked, Math.floor(x), Math.floor(y)) && !fits(walker, x, y))
  })
  expect(wrong).toHaveLength(0)
})

describe('cells', () => {
  it('take their area’s colour, over an image as far as its opacity allows', () => {
    const world = drawnWorld(['.#'])
    const palette = paletteOf(world.areas)
    const over = (opacity: number) => {
      const picture = whole(world, 1)
      picture.pixels.fill(OPAQUE | colourOf('#ff0000'))
      drawCells(picture, world.surfaces[0], palette, opacity)
      return [...picture.pixels]
    }
    expect(over(0)).toEqual([OPAQUE | palette[1].colour, OPAQUE | palette[0].colour])
    expect(over(1)[0] & 255).toBeGreaterThan(200)
  })

  it('keep a wall of one cell in sight, however far out the view is', () => {
    const world = drawnWorld(Array(40).fill(`${'.'.repeat(11)}#${'.'.repeat(28)}`))
    const picture = whole(world, 0.1)
    drawCells(picture, world.surfaces[0], paletteOf(world.areas))
    for (let y = 0; y < 4; y++) expect(pixel(picture, 1, y) & 255).toBeLessThan((pixel(picture, 0, y) & 255) - 20)
  })

  it('differ in pattern for the first ten areas, whatever their colours', () => {
    const areas = Array.from({ length: 10 }, (_, index) => ({ id: String(index), cost: 1, color: '#808080' }))
    expect(
      new Set(
        paletteOf(areas)
          .slice(1)
          .map(({ pattern }) => pattern.join('')),
      ).size,
    ).toBe(10)
  })
})

describe('relief', () => {
  const world = drawnWorld(['......'], {}, [0, 0, 0, 10, 20, 0, 0])
  const [surface] = world.surfaces

  it('is light on a slope that faces the top left, and dark on the other side', () => {
    const picture = whole(world, 10)
    drawShading(picture, surface)
    expect([pixel(picture, 5, 5) >>> 24, pixel(picture, 30, 5) & 255, pixel(picture, 50, 5) & 255]).toEqual([0, 255, 0])
  })

  it('has a contour at each round height', () => {
    const picture = whole(world, 100)
    drawContours(picture, surface)
    expect(contourInterval(surface)).toBe(1)
    expect(marked(picture, 50).filter((x) => x > 200 && x < 300)).toEqual([
      209, 219, 229, 239, 249, 259, 269, 279, 289, 299,
    ])
  })

  it('is marked where it is too steep', () => {
    const picture = whole(world, 1)
    drawSteep(picture, walkerOf(world, undefined, 0))
    expect(marked(picture, 0)).toEqual([2, 3, 4])
  })
})

it('draws edges between nodes and none through a wall', () => {
  const world = drawnWorld(['..#.'])
  const picture = whole(world, 5)
  drawEdges(picture, graphOf(world).floors[0], [])
  expect(marked(picture, 2)).toEqual([2, 3, 4, 5, 6, 7, 17])
})

it('colours the node boxes of water orange', () => {
  expect(hexOf(modifierColour(defaultAreas()[1].cost))).toBe('#ff9a2e')
})

it('reads short and long hex colours, and falls back for any other', () => {
  const colours = ['#0af', '#00AAFF80', 'url(x)'].map((color) => areaColour({ id: 'mud', color }, 3))
  expect(colours).toEqual(['#00aaff', '#00AAFF', areaColour({ id: 'mud' }, 3)])
})

it('blends over clear, half clear and opaque pixels', () => {
  const pixels = Int32Array.of(0, 128 << 24, OPAQUE)
  pixels.forEach((_, index) => blend(pixels, index, 0xff, 128))
  expect([...pixels].map((value) => [value & 255, value >>> 24])).toEqual([
    [255, 128],
    [170, 191],
    [128, 255],
  ])
})
