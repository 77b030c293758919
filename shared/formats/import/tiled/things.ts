/** What a map offers to be painted: its layers, classes, properties and collision shapes. */
import { LIMITS } from '../../../base/limits'
import { parseDecimal } from '../../../base/numbers'
import { BARRIER } from '../../../level/defaults'
import type { Area } from '../../../level/types'
import { foundList } from '../found-list'
import { guessAgain, guessPaint, guessRole, guessThingPaint, wordsOf } from '../guess'
import { INSIDE, type Found } from '../source'
import { TILE_ID } from './library'
import type { Described, Terrain, Tile, TiledLayer, TiledMap, TiledObject, UsedTile } from './types'

export const COLLISION_SHAPES: Found = {
  kind: 'shapes',
  name: 'collision shapes',
  aliases: ['shapes', 'collision-shapes'],
  guess: BARRIER,
}

const COST = /^(move(ment)?[ _-]?)?cost$/i
const WALKABLE = /^(is[ _-]?)?(walkable|passable)$/i
const KIND = /^(terrain|type|kind|area|surface|paint)$/i
const COST_AREA = 'cost-'

/** Of a class property's member, the name that says what it is about. */
const topicOf = (path: string): string =>
  path.split('.').findLast((part) => !/^(enabled|active|value|on)$/i.test(part)) ?? path

function propertyThing(name: string, value: string): Found | undefined {
  const kind = 'property'
  const topic = topicOf(name)
  const alone = topic === name ? [] : [topic]
  if (/^true$/i.test(value)) return { kind, name, aliases: [`${name}:true`, ...alone], guess: guessPaint(topic) }
  const valued: Found = { kind, name: `${name}:${value}`, aliases: [`${name}=${value}`] }
  if (/^false$/i.test(value)) return WALKABLE.test(topic) ? { ...valued, guess: BARRIER } : undefined
  if (value === '0' && WALKABLE.test(topic)) return valued
  const cost = parseDecimal(value)
  if (COST.test(topic) && cost >= LIMITS.smallest && cost <= LIMITS.magnitude) {
    return { ...valued, guess: cost === 1 ? 'ground' : `${COST_AREA}${cost}` }
  }
  if (value === '1' && guessPaint(topic)) return { kind, name, guess: guessPaint(topic) }
  return KIND.test(topic) && value.length <= 40 ? { ...valued, guess: guessPaint(value) } : undefined
}

/** What says most comes first: a property that blocks, other properties, then the class. */
export function thingsOf(described: Described | undefined): Found[] {
  if (!described || (!described.className && described.properties.size === 0)) return []
  const { className: name, properties } = described
  const things = [...properties].flatMap(([key, value]) => propertyThing(key, value) ?? [])
  things.sort((a, b) => Number(b.guess === BARRIER) - Number(a.guess === BARRIER))
  return name ? [...things, { kind: 'class', name, guess: guessPaint(name) }] : things
}

export const detailsOf = (tile: UsedTile | undefined): Tile | undefined => tile?.tileset.tiles.get(tile.id)

export function terrainThings(map: TiledMap, terrain: Terrain): Found[] {
  return map.isFirstEdition ? [] : [...thingsOf(terrain), { kind: 'terrain', name: terrain.name, guess: terrain.guess }]
}

/** Whether an object, a shape or a layer itself says that it does not block. */
export function saysOpen({ properties }: Described): boolean {
  return [...properties].some(([name, value]) => {
    const words = wordsOf(topicOf(name)).filter((word) => !/^(is|has|can)$/.test(word))
    return WALKABLE.test(topicOf(name))
      ? /^(true|1)$/i.test(value)
      : /^(false|0)$/i.test(value) && words.every((word) => guessPaint(word) === BARRIER)
  })
}

/** Among collision shapes, these are walked through. */
export const isTrigger = ({ className }: Described): boolean => /(trigger|sensor|^ladder)s?$/i.test(className)

/** What is set on the object wins, then what is set on its tile, and then their classes' defaults. */
export function propertiesOf(object: TiledObject): Described['properties'] {
  const tile = detailsOf(object.tile)
  if (!tile) return object.properties
  return new Map([...tile.properties, ...object.properties, ...(tile.own ?? []), ...(object.own ?? [])])
}

/** An object has its tile's class and properties, unless it has its own. One whose class says nothing may be known by its name. */
export function objectThings(map: TiledMap, object: TiledObject): Found[] {
  const tile = detailsOf(object.tile)
  if (map.isFirstEdition) return [...thingsOf(object), ...thingsOf(tile)]
  const className = object.className || (tile?.className ?? '')
  const things = thingsOf({ className, properties: propertiesOf(object) })
  const name = object.name.replace(/[\s_#-]*\d+$/, '')
  const guess = className ? undefined : guessThingPaint(name)
  const isNamed =
    !(guessRole(className) ?? guessPaint(className)) && name.length <= LIMITS.idLength && (guessRole(name) ?? guess)
  const all: Found[] = isNamed ? [...things, { kind: 'object', name, guess }] : things
  // A door that collides is still a door.
  return all
    .map((thing) => (thing.kind === 'property' ? thing : { ...thing, hasObjects: true, role: guessRole(thing.name) }))
    .sort((a, b) => Number(b.role !== undefined) - Number(a.role !== undefined))
}

/** A layer goes by its own name, so that it can move between groups, and by its path where names repeat. */
function layerThing(map: TiledMap, described: TiledLayer): Found {
  const { path, objects } = described
  const layer = path[path.length - 1]
  const isRepeated = map.layers.filter((other) => other.path.at(-1) === layer).length > 1
  const aliases = path.flatMap((name, index) => [name, path.slice(0, index + 1).join('/')])
  const guess = guessPaint(layer) ?? guessPaint(path.join(' '))
  return {
    kind: 'layer',
    name: isRepeated ? path.join('/') : layer,
    aliases,
    layer,
    guess: guess === BARRIER && !map.isFirstEdition && saysOpen(described) ? null : guess,
    ...(objects && { hasObjects: true, role: map.isFirstEdition ? undefined : guessRole(layer) }),
  }
}

/** What holds for all of a layer, for the name that it has now and for either that it may have had. */
export function layerThings(layer: TiledLayer): Found[] {
  const names = [layer.path.join('/'), layer.path[layer.path.length - 1]]
  return [...names.map((name): Found => ({ kind: 'layer', name })), ...thingsOf(layer)]
}

/** One tile of one layer, as `LAYER:TILESET#ID`. Its gid would change when an earlier tileset grows. */
export function tileThing(map: TiledMap, { path }: TiledLayer, gid: number): Found {
  const layer = path[path.length - 1]
  const tile = map.tileOf(gid)
  const name = `${layer}:${tile ? `${tile.tilesetName}#${tile.id}` : gid & TILE_ID}`
  return { kind: 'value', name, layer, label: `${layer}:${gid & TILE_ID}` }
}

/** By that name, or as `LAYER:GID`. */
export function findTile(map: TiledMap, wanted: string): Found | undefined {
  const [, layerName, wantedGid] = /^(.*):([1-9]\d{0,7})$/.exec(wanted) ?? []
  const layers = map.layers.filter(({ path, tiles }) => tiles && wanted.startsWith(`${path.at(-1)}:`))
  const numbered = layers.find(({ path }) => path.at(-1) === layerName)
  let thing = numbered && tileThing(map, numbered, Number(wantedGid))
  let count = 0
  for (const layer of layers) {
    for (const [gid, uses] of layer.tiles?.counts ?? []) {
      const used = tileThing(map, layer, gid)
      if (used.name !== (thing?.name ?? wanted)) continue
      thing = used
      count += uses
    }
  }
  return thing && { ...thing, count }
}

export function listThings(map: TiledMap): Found[] {
  const [layers, others] = [foundList(), foundList()]
  const add = (described: Described | undefined, count: number): void => {
    for (const thing of thingsOf(described)) others.add(thing, count)
  }
  const tileCounts = new Map<Tile | undefined, number>()
  const countTile = (tile: UsedTile | undefined, count: number, isObject = false): void => {
    if (!isObject) add(detailsOf(tile), count)
    tileCounts.set(detailsOf(tile), (tileCounts.get(detailsOf(tile)) ?? 0) + count)
  }
  for (const layer of map.layers) {
    if (!layer.tiles && !layer.objects) continue
    let size = layer.objects?.length ?? 0
    for (const [gid, count] of layer.tiles?.counts ?? []) {
      size += count
      countTile(map.tileOf(gid), count)
    }
    for (const object of layer.objects ?? []) {
      for (const thing of objectThings(map, object)) others.add(thing, 1)
      countTile(object.tile, 1, true)
    }
    layers.add(layerThing(map, layer), size)
    add(layer, size)
  }
  for (const [tile, count] of tileCounts) {
    for (const terrain of tile?.terrains ?? [])
      for (const thing of terrainThings(map, terrain)) others.add(thing, count)
    for (const shape of tile?.collision ?? []) {
      if (shape.outline) others.add(COLLISION_SHAPES, count)
      add(shape, count)
    }
  }
  const all = [...layers.all(), ...others.all()]
  return [...(map.isFirstEdition ? all : all.map(guessAgain)), ...(map.lattice.groundOf ? [INSIDE] : [])]
}

/** An area for each `cost` property. */
export function costAreas(things: readonly Found[]): Area[] {
  return things.flatMap(({ guess }) =>
    guess?.startsWith(COST_AREA) ? [{ id: guess, cost: Number(guess.slice(COST_AREA.length)) }] : [],
  )
}
