/** One square of a floor, with its picture. */
import {
  BufferGeometry,
  DataTexture,
  DoubleSide,
  Float32BufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
} from 'three'
import { intersectRegions, NO_REGION, scaleRegion, type Region } from '../../../shared/base/region'
import { blend, cellsUnder, createPicture, OPAQUE, type Picture } from '../../../shared/picture/picture'
import type { Scene, TilePainter } from '../../canvas/overlay'
import type { Cutter } from './cutter'
import { groundShape, normalsOf, regionOf, type Square } from './ground-shape'
import { hasGround, type ShownFloor } from './shown-ground'

/** Pixels along a picture's side. */
export const PICTURE_SIDE = 256

export interface GroundTile {
  square: Square
  /** Pixels to repaint, counted from the level's corner. */
  stale: Region
  pixels: Int32Array
  texture: DataTexture
  mesh: Mesh<BufferGeometry, MeshLambertMaterial>
}

export function pixelsIn(square: Square, cells: Region): Region {
  const scale = PICTURE_SIDE / square.side
  return intersectRegions(scaleRegion(regionOf(square), scale), scaleRegion(cells, scale, 2))
}

export function createTile(floor: ShownFloor, square: Square, cutter: Cutter): GroundTile {
  const { positions, corners } = groundShape(floor, square)
  const { left, top, side } = square
  const places = positions.flatMap((value, at) => (at % 3 === 1 ? [] : (value - (at % 3 === 0 ? left : top)) / side))
  const geometry = new BufferGeometry().setIndex(corners)
  geometry.setAttribute('position', new Float32BufferAttribute(positions, 3))
  geometry.setAttribute('uv', new Float32BufferAttribute(places, 2))
  geometry.computeBoundingBox()
  geometry.setAttribute(
    'normal',
    new Float32BufferAttribute(normalsOf(floor.surface, positions, Math.max(0.5, side / 64)), 3),
  )
  const pixels = new Int32Array(PICTURE_SIDE * PICTURE_SIDE)
  const texture = new DataTexture(new Uint8Array(pixels.buffer), PICTURE_SIDE, PICTURE_SIDE)
  Object.assign(texture, {
    colorSpace: SRGBColorSpace,
    generateMipmaps: true,
    anisotropy: 4,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
  })
  const material = new MeshLambertMaterial({
    map: texture,
    ...(floor.hasHoles && { side: DoubleSide, alphaTest: 0.5 }),
  })
  const mesh = new Mesh(geometry, floor.surface.scene ? cutter.applyTo(material) : material)
  return { square, pixels, texture, mesh, stale: pixelsIn(square, regionOf(square)) }
}

export function disposeTile({ mesh, texture }: GroundTile): void {
  for (const part of [mesh.geometry, mesh.material, texture]) part.dispose()
}

export function repaint(tile: GroundTile, floor: ShownFloor, scene: Scene, painters: readonly TilePainter[]): void {
  const { square, stale, pixels } = tile
  const scale = PICTURE_SIDE / square.side
  const frame = { ...stale, width: stale.right - stale.left, height: stale.bottom - stale.top, scale, density: 1 }
  const layers = painters.map((painter): Picture => {
    const picture = createPicture(frame)
    painter.paint(picture, scene)
    return picture
  })
  const { columns, rows } = cellsUnder(frame)
  for (let y = 0, from = 0; y < frame.height; y++) {
    let to = (stale.top + y - square.top * scale) * PICTURE_SIDE + stale.left - square.left * scale
    for (let x = 0; x < frame.width; x++, from++, to++) {
      pixels[to] = OPAQUE | 0x404040
      for (const layer of layers) {
        const pixel = layer.pixels[from]
        if (pixel !== 0) blend(pixels, to, pixel & 0xffffff, pixel >>> 24)
      }
      if (floor.hasHoles && !hasGround(floor, columns[x + 1], rows[y + 1])) pixels[to] &= 0xffffff
    }
  }
  tile.stale = NO_REGION
  tile.texture.needsUpdate = true
}
