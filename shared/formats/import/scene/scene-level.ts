/** Makes a level from a scene, and makes it follow a scene that has changed. */
import { InputError } from '../../../base/input-error'
import { LIMITS } from '../../../base/limits'
import { AXES_PRESETS } from '../../../level/axes'
import { groundBox } from '../../../level/budget'
import { createLevel } from '../../../level/create'
import { DEFAULT_FLOOR, defaultAgent, NEW_SMOOTH_MODE } from '../../../level/defaults'
import { floorIdOf } from '../../../level/edits/floors'
import { boxAround, boxesTouch } from '../../../level/edits/hit'
import { sourcesOf } from '../../../level/edits/sources'
import { parseLevel } from '../../../level/read'
import { placesInUse } from '../../../level/references'
import type { Paint } from '../../../level/shape-types'
import type { ImportSource, SceneSource } from '../../../level/source-types'
import { followPlaces } from '../../../level/ties'
import type { Area, Floor, Level, NamedPlace } from '../../../level/types'
import { oneLine } from '../../../level/write'
import { findFloors, type FloorSearch, type SceneFloor } from '../../../scene/find-floors'
import { meshBounds, placeMesh, type SceneMesh } from '../../../scene/mesh'
import { groundSettings, type GroundSettings, type SceneAgent } from '../../../scene/settings'
import { groundCellAt } from '../../../surface/placed-ground'
import { GROUND, unpackGround } from '../../../surface/scene-ground'
import { stemOfFile, type Folder } from '../../source-file'
import { layersAround } from '../imported-layers'
import { isGuessing } from '../mapping'
import { placeMarks, type ImportedShapes } from '../place'
import type { ImportOptions, LoadedSource, Mapping } from '../source'
import { move, tidy } from '../transform'
import { withFloorUnder } from './floor-mesh'
import { isPlaceName, paintsOfParts } from './names'

const PERSON = { radius: 0.4, height: 1.8, step: 0.4, speed: 3 }
/** Unless the cell size is given, it is made larger to stay within this. */
const USUAL_MOST_CELLS = 1536 * 1536
const ROUND_SIZES = [1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8]
const AXES = { y: AXES_PRESETS['three.js 3D'], z: AXES_PRESETS['three.js 2D'] }

export interface MappedScene {
  /** What is solid, in the level's space. */
  mesh: SceneMesh
  /** By part. */
  paints: (Paint | undefined)[]
}

export function mapScene(
  scene: SceneMesh,
  mapping: Mapping,
  { up, scale }: Pick<SceneSource, 'up' | 'scale'>,
): MappedScene {
  const paints = paintsOfParts(scene.parts, mapping)
  const mesh = placeMesh(
    scene,
    up,
    scale,
    paints.map((paint) => paint !== null),
  )
  if (mesh.corners.length === 0) throw new InputError('every object of the scene is ignored; map one to ground')
  return { mesh, paints: paints.map((paint) => paint ?? undefined) }
}

/** With the ground of the floor that it was added to, if any. */
export function mapLevelsScene(
  level: Level,
  scene: SceneMesh,
  mapping: Mapping,
  source: SceneSource,
  folder: Folder,
): MappedScene {
  const mapped = mapScene(scene, mapping, source)
  const floor = source.standsOnFloor && level.floors.find((each) => each.source?.scene)
  return floor
    ? { mesh: withFloorUnder(mapped.mesh, level, floor, folder), paints: [...mapped.paints, undefined] }
    : mapped
}

/** A person, in whatever unit the height suggests. */
function agentFor({
  agentHeight: height = PERSON.height,
  radius,
  step,
  maxSlope = defaultAgent().maxSlope,
}: ImportOptions): SceneAgent & { speed: number } {
  const unit = 10 ** Math.floor(Math.log10(height / 0.6))
  const sized = (length: number): number => tidy(Math.min(length * Math.max(unit, 1), height / 2))
  return {
    height,
    maxSlope,
    radius: radius ?? sized(PERSON.radius),
    step: step ?? sized(PERSON.step),
    speed: tidy(PERSON.speed * unit),
  }
}

/** About a third of the radius, as Recast advises, and a round number. */
function cellSizeFor(mesh: SceneMesh, { radius, height }: SceneAgent): { cellSize: number; isCoarse: boolean } {
  const { least, most } = meshBounds(mesh)
  const [width, depth] = [most[0] - least[0], most[1] - least[1]]
  const fine = Math.max(radius / 3.3, height / 40)
  const wanted = Math.max(
    fine,
    Math.sqrt((width * depth) / USUAL_MOST_CELLS),
    Math.max(width, depth) / (LIMITS.side / 2),
  )
  const power = 10 ** Math.floor(Math.log10(wanted))
  return {
    cellSize: tidy(power * (ROUND_SIZES.find((size) => size * power >= wanted) ?? 10)),
    isCoarse: wanted > 3 * fine,
  }
}

/** Of all that the floors depend on, so that an unchanged scene is not worked through again. */
function fingerprintOf({ mesh, paints }: MappedScene, settings: GroundSettings): string {
  const { positions, corners, partIndexes, empties } = mesh
  const rest = Uint32Array.from(JSON.stringify([settings, paints, empties]), (letter) => letter.charCodeAt(0))
  let [first, second] = [0, 0]
  for (const words of [new Uint32Array(positions.buffer), corners, partIndexes, rest]) {
    for (let at = 0; at < words.length; at++) {
      first = Math.imul((first >>> 15) ^ first ^ words[at], 0x9e3779b1) + 1
      second = Math.imul((second >>> 13) ^ second ^ words[at], 0x85ebca6b) + 1
    }
  }
  return [first, second].map((word) => (word >>> 0).toString(36)).join('')
}

function paintedShapes({ ground, parts }: SceneFloor, paints: MappedScene['paints'], base: Paint): ImportedShapes {
  const { x, y, cellSize, columns, rows } = ground
  const distinct = [undefined, ...new Set(paints.filter((paint) => paint !== base))]
  const codes = [0, ...paints.map((paint) => Math.max(0, distinct.indexOf(paint)))]
  const codeAt = (column: number, row: number): number => codes[parts[row * columns + column]]
  return placeMarks(
    [{ type: 'raster', x, y, tileWidth: cellSize, tileHeight: cellSize, columns, rows, paints: distinct, codeAt }],
    move(0, 0),
  )
}

function floorIdFor(taken: readonly Floor[]): string {
  for (let number = taken.length + 1; ; number++) {
    const id = number === 1 ? DEFAULT_FLOOR : `floor-${number}`
    if (!taken.some((floor) => floor.id === id)) return id
  }
}

/** Each empty on the floor that is nearest to it in height. */
function placesIn({ empties }: SceneMesh, floors: readonly Floor[]): NamedPlace[] {
  const named = empties.filter(({ name }) => isPlaceName(name)).slice(0, LIMITS.items / 2)
  const grounds = floors.flatMap(({ id, sceneGround }) =>
    sceneGround && named.length > 0
      ? { id, ...sceneGround, ...unpackGround(sceneGround, sceneGround.columns, sceneGround.rows) }
      : [],
  )
  const counts = new Map<string, number>()
  return named.map(({ name, x, y, z }) => {
    const gaps = grounds.map((ground) => {
      const at = groundCellAt(ground, { x, y })
      return ground.kinds[at] === GROUND.own ? Math.abs(ground.tops[at] * ground.unit + ground.step - z) : Infinity
    })
    const stem = name.slice(0, LIMITS.idLength - 8)
    const count = (counts.get(stem) ?? 0) + 1
    counts.set(stem, count)
    return {
      id: count > 1 ? `${stem} #${count}` : stem,
      at: { x: tidy(x), y: tidy(y), floor: grounds[gaps.indexOf(Math.min(...gaps))].id },
    }
  })
}

/** A place follows its empty when that moves, and otherwise stays as the designer left it, deleted or not. */
function followEmpties(
  places: readonly NamedPlace[],
  before: readonly NamedPlace[],
  after: readonly NamedPlace[],
): NamedPlace[] {
  const [was, is] = [before, after].map((list) => new Map(list.map(({ id, at }) => [id, at])))
  const moved = places.map((place) => {
    const at = is.get(place.id)
    return at && was.has(place.id) && oneLine(at) !== oneLine(was.get(place.id)) ? { ...place, at } : place
  })
  const ids = new Set(places.map(({ id }) => id))
  return [...moved, ...after.filter(({ id }) => !was.has(id) && !ids.has(id))]
}

/** The level with the scene's floors, which take the places of those that it has. One that has gone stays if it is in use. */
function withFloors(
  level: Level,
  mapped: MappedScene,
  settings: GroundSettings,
  source: ImportSource & { scene: SceneSource },
  report?: FloorSearch['report'],
): Level {
  const before = level.floors.filter(({ sceneGround }) => sceneGround)
  const former = before.length > 0 ? before.flatMap(({ sceneGround }) => sceneGround ?? []) : undefined
  const box = groundBox(settings)
  const used = new Set([...placesInUse(level), ...level.doors].map((thing) => floorIdOf(level, thing)))
  const floors = [...level.floors]
  findFloors(mapped.mesh, settings, { paints: mapped.paints, former, report }).forEach((found, index) => {
    const background = { file: source.file, box, fromScene: true }
    const old = before[index] ?? {
      id: floorIdFor(floors),
      base: level.areas[0].id,
      elevation: 0,
      background,
      layers: layersAround({ regions: [], barriers: [] }),
    }
    const shapes = paintedShapes(found, mapped.paints, old.base)
    const layers = old.layers.map((layer) =>
      layer.imported && layer.importedFrom === undefined ? { ...layer, shapes: shapes[layer.imported] } : layer,
    )
    const isUsed =
      sourcesOf(old).length > 0 ||
      used.has(old.id) ||
      old.penalties ||
      old.currents ||
      layers.some((layer) => layer.shapes.length > 0)
    const floor = {
      ...old,
      sceneGround: found.ground,
      layers,
      ...(old.background?.fromScene && { background: { ...old.background, ...background } }),
    }
    floors.splice(
      before[index] ? floors.indexOf(old) : floors.length,
      1,
      ...(found.ground.columns > 0 || isUsed ? [floor] : []),
    )
  })
  const places = placesIn(mapped.mesh, floors).filter(({ at }) => boxesTouch(boxAround(at, 0), box))
  const holder = Math.max(
    0,
    floors.findIndex((floor) => floor.source?.scene),
  )
  floors[holder] = {
    ...floors[holder],
    source: {
      ...source,
      frame: box,
      box,
      scene: { ...source.scene, fingerprint: fingerprintOf(mapped, settings), places },
    },
  }
  return { ...level, floors, places: followEmpties(level.places, source.scene.places, places) }
}

export function importScene(
  { file, format }: LoadedSource,
  scene: SceneMesh,
  mapping: Mapping,
  areas: Area[],
  options: ImportOptions,
  report?: FloorSearch['report'],
): { level: Level; notes: string[] } {
  if (options.base) throw new InputError('a scene has no base: where it has nothing, there is no ground')
  if (options.size || options.origin || options.flipY)
    throw new InputError('a scene keeps its own coordinates, so it takes a scale, and no size, origin or flip')
  const { up = 'y', scale = 1 } = options
  const mapped = mapScene(scene, mapping, { up, scale })
  const { speed, ...body } = agentFor(options)
  const usual = cellSizeFor(mapped.mesh, body)
  const cellSize = options.cellSize ?? usual.cellSize
  // On stairs the ground leaves a straight line by up to a step.
  const agent = {
    ...defaultAgent(),
    ...body,
    speed,
    maxDip: tidy(Math.max(body.step, cellSize) / 2),
    smooth: NEW_SMOOTH_MODE,
  } as const
  const settings = groundSettings(mapped.mesh, cellSize, body, [agent])
  const box = groundBox(settings)
  const blank = createLevel({
    name: stemOfFile(file),
    origin: { x: box.x, y: box.y },
    width: box.width,
    height: box.height,
    cellSize,
    axes: { scale: tidy(1 / scale), ...AXES[up] },
    areas,
    agents: [agent],
  })
  const source = {
    file,
    format,
    frame: box,
    box,
    guess: isGuessing(options),
    mapping: mapping.rules,
    scene: { up, scale, ...body, fingerprint: '', places: [] },
  }
  const level = parseLevel(withFloors({ ...blank, floors: [] }, mapped, settings, source, report))
  const notes =
    usual.isCoarse && options.cellSize === undefined
      ? [
          `The scene is ${Math.round(Math.max(box.width, box.height) / body.height)} times as wide as the agent is high, so its cells are coarse. If it is in centimetres, give it a scale of 0.01; if a backdrop makes it so large, ignore that.`,
        ]
      : []
  return { level, notes }
}

export function sceneSettings(
  { cellSize, agents }: Pick<Level, 'cellSize' | 'agents'>,
  { mesh }: MappedScene,
  { radius, height, step, maxSlope }: SceneSource,
): GroundSettings {
  return groundSettings(mesh, cellSize, { height, maxSlope, radius, step }, agents)
}

/** The very same level if nothing that its floors depend on has changed. */
export function followScene(
  level: Level,
  source: ImportSource & { scene: SceneSource },
  scene: SceneMesh,
  mapping: Mapping,
  folder: Folder,
): Level {
  const mapped = mapLevelsScene(level, scene, mapping, source.scene, folder)
  const settings = sceneSettings(level, mapped, source.scene)
  if (fingerprintOf(mapped, settings) === source.scene.fingerprint) return level
  const next = withFloors(level, mapped, settings, { ...source, mapping: mapping.rules })
  const tied = JSON.parse(JSON.stringify({ routes: next.routes, actors: next.actors }))
  followPlaces({ ...next, ...tied })
  return oneLine(next.places) === oneLine(level.places) ? { ...next, places: level.places } : { ...next, ...tied }
}
