/** What every import format gives: a file that has been read once, and can be drawn with any mapping. */
import type { Box, Pair, Point } from '../../base/geometry'
import type { Outline, Paint } from '../../level/shape-types'
import type { FoundKind, MappingRule, Placing, Role } from '../../level/source-types'
import type { Area, Heightmap, SmoothMode } from '../../level/types'
import type { SceneMesh, UpAxis } from '../../scene/mesh'
import type { HeightImage } from '../../surface/heights'
import type { Picture } from '../image/image'
import type { ImageName, SourceFile } from '../source-file'

/** A layer, class, value or colour that can be given a paint. */
export interface Found {
  kind: FoundKind
  name: string
  /** Other names by which `--map` finds it. */
  aliases?: string[]
  /** The layer that it is, or belongs to. */
  layer?: string
  /** What the source calls it, where that is not its name. */
  label?: string
  /** As `#rrggbb`, where the source shows it in a colour. */
  colour?: string
  /** Of tiles, objects or pixels, where that does not depend on an option. */
  count?: number
  /** Null guesses that it is to be ignored. */
  guess?: Paint | null
  /** On a base of barrier, it is what was drawn to walk on. */
  isDrawnGround?: boolean
  /** Its objects can be given a role, and this one is guessed. */
  hasObjects?: boolean
  role?: Role
  /** The format or the file states this paint, so it holds even when nothing is guessed. */
  stated?: boolean
}

/** Rows of tiles, each holding an index into `paints`. */
export interface Raster extends Point {
  type: 'raster'
  tileWidth: number
  tileHeight: number
  columns: number
  rows: number
  paints: (Paint | undefined)[]
  codeAt(column: number, row: number): number
}

export type Mark = Raster | (Outline & { paint: Paint })

/** One of a map's objects, whatever is made of it. */
export interface MapObject {
  /** What other objects refer to it by. */
  key: string
  /** What the game knows it by, and what to call it. */
  id: string
  name: string
  tags: string[]
  role?: Role
  outline: Outline
  /** The keys of the objects that it refers to, and the points that it lists. */
  references: string[]
  path: Pair[]
  isShut: boolean
  depth?: number
}

export interface Drawing {
  box: Box
  cellSize: number
  /** A tile map's tile, which sizes the first agent. */
  tileSize?: number
  /** Its tiles are diamonds or hexagons, which no cells match. */
  isSlanted?: boolean
  /** First to last, in the source's coordinates. */
  marks: Iterable<Mark>
  /** Where the map is, unless that is all of its box. */
  ground?: Outline[]
  /** At all depths. */
  objects?: MapObject[]
}

export interface Mapping {
  rules: MappingRule[]
  base?: Paint
  ruleFor(kind: FoundKind, name: string): MappingRule | undefined
  paintOf(kind: FoundKind, name: string): Paint | undefined
}

export interface DrawOptions extends Placing {
  threshold?: number
  depth?: number
}

export interface ArtRequest {
  /** In the source's coordinates. */
  box: Box
  depth?: number
  /** Larger art is scaled down to this. */
  mostPixels?: number
  /** Shares the images that another picture has read. */
  load?(image: ImageName): Picture | undefined
  /** Hears of each image that cannot be read, and is left out. */
  warn(message: string): void
}

export interface Source {
  found: Found[]
  /** For names too many to list, such as every colour. */
  findUnlisted?(name: string): Found | undefined
  draw(mapping: Mapping, options: DrawOptions): Drawing
  /** `pixels` stretch to a set size at any resolution; `points` are never moved, and a set size only frames them. */
  units: 'pixels' | 'tiles' | 'points'
  /** Areas, beside the usual ones, that its guesses paint. */
  areas?: Area[]
  forbidden?: string[]
  /** For a source whose routes are defined on the node graph. */
  smooth?: SmoothMode
  /** What the file is to its floor, beside paint. */
  role?: 'background' | 'heightmap'
  /** Of a world, where they are not only 0. */
  depths?: number[]
  /** Of a heightmap. */
  heights?: HeightImage
  /** Of a 3D scene, in its own space. */
  scene?: SceneMesh
  /** Composes the terrain image. */
  art?(request: ArtRequest): Picture
  /** In a file of several levels: all their names, and the one that was read. */
  levels?: string[]
  level?: string
  /** Lasts through a rename, and is read as `level` too. */
  levelId?: string
  warnings?: string[]
  /** Names the images of its art, which are read only to compose that. */
  images?: ImageName[]
}

/** The options that decide what is read; all others apply to a source without reading it again. */
export interface ReadOptions {
  as?: 'mask' | 'heightmap'
  level?: string
  raw?: Heightmap['raw']
  /** The latest unless given. */
  edition?: number
}

/** The second guesses more, reads more of a file, and fits shapes to the cells. */
export const EDITION = 2

export const isFirstEdition = ({ edition }: Pick<ReadOptions, 'edition'>): boolean => edition === 1

/** As a level's name, all the maps of a world. */
export const ALL_LEVELS = 'all'

export interface ImportOptions extends ReadOptions, Omit<DrawOptions, 'depth'> {
  /** What lies where the source has nothing. */
  base?: Paint
  /** Reads a heightmap as this engine exports its terrain. */
  preset?: 'unity'
  /** Names as a user types them, each with a paint or a role, or null to ignore it. */
  map?: { name: string; paint: Paint | null }[]
  /** Exact rules, as a dialog makes them from `found`. */
  mapping?: MappingRule[]
  /** Whether what is not mapped gets its guess; only without a `map`, unless set. */
  guess?: boolean
  /** Areas to add, or to give another cost. */
  areas?: Area[]
  height?: { min: number; max: number }
  /** In cells; unless given, what suits the image. */
  slopeSmoothing?: number
  cellSize?: number
  radius?: number
  /** For a 3D scene. Lengths are in world units, which are the scene's times `scale`. */
  agentHeight?: number
  step?: number
  maxSlope?: number
  up?: UpAxis
  scale?: number
}

export interface ImportFormat {
  id: string
  label: string
  /** In lower case and without the dot. */
  extensions: string[]
  /** Settles an extension that formats share, from the start of the file. */
  recognises?(file: SourceFile, options: ReadOptions): boolean
  read(file: SourceFile, options: ReadOptions): Source
  /** For a format whose files hold several levels: their names, without reading any. */
  listLevels?(file: SourceFile): string[]
}

/** A source with what a level needs to find it again. */
export interface LoadedSource {
  source: Source
  format: string
  /** The file's name, without its folders. */
  file: string
  raw?: Heightmap['raw']
}

/** One unit a tile, from 0, 0. */
export function unitDrawing(raster: Pick<Raster, 'columns' | 'rows' | 'paints' | 'codeAt'>): Drawing {
  return {
    box: { x: 0, y: 0, width: raster.columns, height: raster.rows },
    cellSize: 1,
    marks: [{ type: 'raster', x: 0, y: 0, tileWidth: 1, tileHeight: 1, ...raster }],
  }
}

/** A source's only raster need not paint ground, unless the floor starts as something else. */
export function paintOverBase({ base, paintOf }: Mapping, value: string): Paint | undefined {
  const paint = paintOf('value', value)
  return paint === 'ground' && base === undefined ? undefined : paint
}

/** Stands for a drawing's `ground`, so that its paint follows the area like any other. */
export const INSIDE: Found = { kind: 'value', name: 'inside the map', guess: 'ground', stated: true }
