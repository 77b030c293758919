import type { Box } from '../../base/geometry'
import { checkLimit, LIMITS } from '../../base/limits'
import { BARRIER, ERASE } from '../../level/defaults'
import type { Paint, Shape } from '../../level/shape-types'
import type { Placing } from '../../level/source-types'
import { placeRaster, rasterShapes } from './raster-shapes'
import type { Mark, Source } from './source'
import { chain, move, scale, tidy, transformOutline, type Matrix } from './transform'

export interface ImportedShapes {
  regions: Shape[]
  barriers: Shape[]
}

/** `erase` opens imported barriers, as a bridge does. */
const BELONGS = {
  regions: (paint: Paint): boolean => paint !== BARRIER && paint !== ERASE,
  barriers: (paint: Paint): boolean => paint === BARRIER || paint === ERASE,
}

/** From the source's coordinates to the level's. */
export function placement(units: Source['units'], frame: Box, placing: Placing): Matrix {
  const { size = frame, origin = frame, flipY } = units === 'points' ? { flipY: placing.flipY } : placing
  return chain(
    move(-frame.x, -frame.y),
    scale(size.width / frame.width, ((flipY ? -1 : 1) * size.height) / frame.height),
    move(origin.x, origin.y + (flipY ? size.height : 0)),
  )
}

export function placeBox([scaleX, , , scaleY, x, y]: Matrix, box: Box): Box {
  return {
    x: tidy(box.x * scaleX + x),
    y: tidy((scaleY < 0 ? box.y + box.height : box.y) * scaleY + y),
    width: tidy(box.width * scaleX),
    height: tidy(box.height * Math.abs(scaleY)),
  }
}

export function placeMarks(marks: Iterable<Mark>, matrix: Matrix): ImportedShapes {
  const shapes: ImportedShapes = { regions: [], barriers: [] }
  let points = 0
  const add = (part: keyof ImportedShapes, shape: Shape): void => {
    shapes[part].push(shape)
    if ('points' in shape) points += shape.points.length
    checkLimit(shapes.regions.length + shapes.barriers.length, LIMITS.shapes, 'the number of shapes')
    checkLimit(points, LIMITS.points, 'the number of points in all shapes')
  }
  for (const mark of marks) {
    for (const part of ['regions', 'barriers'] as const) {
      if (mark.type === 'raster') {
        for (const shape of rasterShapes(placeRaster(mark, matrix), BELONGS[part])) add(part, shape)
      } else if (BELONGS[part](mark.paint))
        add(part, Object.assign(transformOutline(matrix, mark), { paint: mark.paint }))
    }
  }
  return shapes
}
