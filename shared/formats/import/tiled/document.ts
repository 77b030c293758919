/** Any Tiled file in the shape of the JSON format, so that one reader serves XML and JSON, mixed as they come. */
import type { XmlElement } from '@rgrove/parse-xml'
import { InputError } from '../../../base/input-error'
import { isRecord, parseJson } from '../../../base/json'
import { decodeText } from '../../text'
import { childOf, childrenOf, readXml } from '../../xml'

type Data = Record<string, unknown>

function propertiesOf(element: XmlElement): Data[] {
  return childrenOf(childOf(element, 'properties'), 'property').map((property) => {
    const { type, value = property.text } = property.attributes
    const members =
      type === 'class' && Object.fromEntries(propertiesOf(property).map((member) => [member.name, member.value]))
    return { ...property.attributes, value: members || value }
  })
}

/** The attributes, with the properties and the image that any element may hold. */
function fieldsOf(element: XmlElement): Data {
  const properties = propertiesOf(element)
  const image = childOf(element, 'image')?.attributes
  return {
    ...element.attributes,
    properties,
    ...(image && { image: image.source, imagewidth: image.width, imageheight: image.height }),
    ...(image && { transparentcolor: image.trans }),
  }
}

function objectOf(element: XmlElement): Data {
  const object = fieldsOf(element)
  for (const { name } of childrenOf(element, 'ellipse', 'capsule', 'point', 'text')) object[name] = true
  for (const { name, attributes } of childrenOf(element, 'polygon', 'polyline')) {
    const pairs = (attributes.points?.match(/\S+/g) ?? []).map((pair) => pair.split(','))
    object[name] = pairs.map(([x, y]) => ({ x, y }))
  }
  return object
}

function tileDataOf(layer: XmlElement): Data {
  const data = childOf(layer, 'data')
  if (!data) return {}
  const { encoding, compression } = data.attributes
  const tilesIn = (element: XmlElement): unknown =>
    encoding ? element.text : childrenOf(element, 'tile').map((tile) => Number(tile.attributes.gid ?? 0))
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk) }))
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: tilesIn(data) }) }
}

function layersOf(parent: XmlElement): Data[] {
  return childrenOf(parent, 'layer', 'objectgroup', 'imagelayer', 'group').map((layer) => ({
    ...fieldsOf(layer),
    ...tileDataOf(layer),
    type: layer.name === 'layer' ? 'tilelayer' : layer.name,
    objects: childrenOf(layer, 'object').map(objectOf),
    layers: layersOf(layer),
  }))
}

function tilesetOf(element: XmlElement): Data {
  const tiles = childrenOf(element, 'tile').map((tile) => ({
    ...fieldsOf(tile),
    objectgroup: { objects: childrenOf(childOf(tile, 'objectgroup'), 'object').map(objectOf) },
  }))
  const wangsets = childrenOf(childOf(element, 'wangsets'), 'wangset').map((set) => ({
    name: set.attributes.name,
    colors: childrenOf(set, 'wangcolor').map(fieldsOf),
    cornercolors: childrenOf(set, 'wangcornercolor').map(fieldsOf),
    wangtiles: childrenOf(set, 'wangtile').map(({ attributes }) => attributes),
  }))
  const terrains = childrenOf(childOf(element, 'terraintypes'), 'terrain').map(fieldsOf)
  const [tileoffset, grid] = ['tileoffset', 'grid'].map((name) => childOf(element, name)?.attributes)
  return { ...fieldsOf(element), tileoffset, grid, tiles, wangsets, terrains }
}

const FROM_XML = {
  map: (root: XmlElement): Data => ({
    ...fieldsOf(root),
    tilesets: childrenOf(root, 'tileset').map(tilesetOf),
    layers: layersOf(root),
  }),
  tileset: tilesetOf,
  template: (root: XmlElement): Data => ({
    object: childrenOf(root, 'object').map(objectOf)[0],
    tileset: childOf(root, 'tileset')?.attributes,
  }),
}

export function readDocument(bytes: Uint8Array, kind: keyof typeof FROM_XML): Data {
  const text = decodeText(bytes)
  if (/^\s*</.test(text)) {
    const root = readXml(text)
    if (root.name === kind) return FROM_XML[kind](root)
  } else {
    const data = parseJson(text)
    if (isRecord(data) && (data.type ?? kind) === kind) return data
  }
  throw new InputError(`not a Tiled ${kind}`)
}
