/** Reads the faces of a Wavefront OBJ file, and the colours of its materials where their file is there. */
import earcut from 'earcut'
import { Triangle } from 'three/src/math/Triangle.js'
import { Vector3 } from 'three/src/math/Vector3.js'
import { InputError, quote } from '../../../base/input-error'
import { checkConflictMarkers } from '../../../base/json'
import { checkLimit } from '../../../base/limits'
import type { SceneMesh } from '../../../scene/mesh'
import type { SourceFile } from '../../source-file'
import { decodeText, linesOf } from '../../text'
import {
  addPart,
  addTriangle,
  addVertex,
  createMeshBuilder,
  finishMesh,
  shortName,
  shownColour,
  type MeshBuilder,
} from './mesh-builder'

/** Triangulating takes time by the square of this, at worst. */
const MOST_CORNERS = 10_000
const MOST_MATERIAL_FILES = 64
const NAMING = /^\s*(o|g|usemtl|newmtl|mtllib)\s/i

/** 3ds Max names things like `Material #25`. */
const withoutComment = (line: string): string => line.replace(NAMING.test(line) ? /\s#(?!\d).*/ : /#.*/, '')

const nameOf = (words: readonly string[]): string => shortName(words.slice(1).join(' '))

/** The words of each statement, with its lines joined and its comment gone. */
function* statementsOf(bytes: Uint8Array): Generator<{ words: string[]; number: number }> {
  let [held, last] = ['', 0]
  for (const { text, number } of linesOf(decodeText(bytes))) {
    const line = (text.includes('#') ? withoutComment(text) : text).trim()
    last = number
    const goesOn = line.endsWith('\\')
    held += goesOn ? `${line.slice(0, -1)} ` : line
    if (goesOn || held === '') continue
    yield { words: held.trim().split(/\s+/), number }
    held = ''
  }
  if (held !== '') yield { words: held.trim().split(/\s+/), number: last }
}

const numberOf = (word = ''): number => (word === '' ? NaN : Number(word.includes(',') ? word.replace(',', '.') : word))

/** One number stands for a grey. */
function colourOf([, red, green = red, blue = red]: readonly string[]): number {
  const byteOf = (word: string): number => Math.round(255 * Math.min(1, Math.max(0, numberOf(word) || 0)))
  return (byteOf(red) << 16) | (byteOf(green) << 8) | byteOf(blue)
}

function readColours(file: SourceFile, name: string, colours: Map<string, number>): void {
  try {
    let material = ''
    for (const { words } of statementsOf(file.open(name, 'tileset').bytes)) {
      if (words[0] === 'newmtl') material = nameOf(words)
      if (words[0] === 'Kd') colours.set(material, colourOf(words))
    }
  } catch (error) {
    // Only the picture needs them.
    if (!(error instanceof InputError)) throw error
  }
}

/** Most faces of a modelled scene are quads. Of a concave one, the wrong diagonal gives halves that face apart. */
function addQuad(builder: MeshBuilder, vertices: readonly number[], part: number): void {
  const [a, b, c, d] = vertices.map((vertex) => new Vector3().fromArray(builder.positions, 3 * vertex))
  const first = Triangle.getNormal(a, b, c, new Vector3()).dot(Triangle.getNormal(a, c, d, new Vector3())) < 0 ? 1 : 0
  addTriangle(builder, vertices[first], vertices[first + 1], vertices[first + 2], part)
  addTriangle(builder, vertices[first], vertices[first + 2], vertices[(first + 3) % 4], part)
}

/** A face may be concave, so it is cut up in the plane of the two axes along which it is widest. */
function addFace(builder: MeshBuilder, vertices: readonly number[], part: number): void {
  if (vertices.length === 3) return addTriangle(builder, vertices[0], vertices[1], vertices[2], part)
  if (vertices.length === 4) return addQuad(builder, vertices, part)
  const at = (corner: number, axis: number): number =>
    builder.positions[3 * vertices[corner % vertices.length] + (axis % 3)] -
    builder.positions[3 * vertices[0] + (axis % 3)]
  const turnOf = (axis: number, a: number, b: number, c: number): number =>
    (at(b, axis + 1) - at(a, axis + 1)) * (at(c, axis + 2) - at(a, axis + 2)) -
    (at(b, axis + 2) - at(a, axis + 2)) * (at(c, axis + 1) - at(a, axis + 1))
  const normal = [0, 1, 2].map((axis) =>
    vertices.reduce((sum, _, corner) => sum + turnOf(axis, 0, corner, corner + 1), 0),
  )
  const axis = normal.map(Math.abs).indexOf(Math.max(...normal.map(Math.abs)))
  const isFan = vertices.every((_, corner) => turnOf(axis, 0, corner, corner + 1) * normal[axis] >= 0)
  const corners = isFan
    ? vertices.slice(2).flatMap((_, corner) => [0, corner + 1, corner + 2])
    : earcut(vertices.flatMap((_, corner) => [at(corner, axis + 1), at(corner, axis + 2)]))
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = corners.slice(first, first + 3)
    const [second, third] = turnOf(axis, a, b, c) * normal[axis] < 0 ? [c, b] : [b, c]
    addTriangle(builder, vertices[a], vertices[second], vertices[third], part)
  }
}

function vertexOf(word: string, count: number): number {
  const slash = word.indexOf('/')
  const number = Number(slash < 0 ? word : word.slice(0, slash))
  if (!(Number.isInteger(number) && number !== 0 && Math.abs(number) <= count))
    throw new InputError(`a face names the vertex ${quote(word)}, and there are ${count} so far`)
  return number < 0 ? count + number : number - 1
}

export function readObj(file: SourceFile): SceneMesh {
  const builder = createMeshBuilder()
  const materialFiles = new Set<string>()
  const parts = new Map<string, number>()
  const current = { o: '', g: '', usemtl: '' }
  let part: number | undefined
  function read(keyword: string, words: string[]): void {
    if (keyword === 'v') addVertex(builder, numberOf(words[1]), numberOf(words[2]), numberOf(words[3]))
    else if (keyword === 'f') {
      if (words.length < 4) throw new InputError('a face needs at least three vertices')
      checkLimit(words.length - 1, MOST_CORNERS, 'the number of a face’s vertices')
      if (part === undefined) {
        const key = JSON.stringify(current)
        part = parts.get(key) ?? addPart(builder, [...new Set([current.g, current.o])].filter(Boolean), current.usemtl)
        parts.set(key, part)
      }
      addFace(
        builder,
        words.slice(1).map((word) => vertexOf(word, builder.vertexCount)),
        part,
      )
    } else if (keyword === 'o' || keyword === 'g' || keyword === 'usemtl') {
      current[keyword] = nameOf(words)
      if (keyword === 'o') current.g = ''
      part = undefined
    } else if (keyword === 'mtllib') {
      // A space may part two names, or lie within one.
      for (const name of words
        .slice(1)
        .join(' ')
        .split(/(?<=\.mtl) /i))
        materialFiles.add(name)
    } else checkConflictMarkers(keyword)
  }
  for (const { words, number } of statementsOf(file.bytes)) {
    try {
      read(words[0].toLowerCase(), words)
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`line ${number}: ${error.message.replace(/^line 1, column 1: /, '')}`)
        : error
    }
  }
  const colours = new Map<string, number>()
  for (const name of [...materialFiles].slice(0, MOST_MATERIAL_FILES)) readColours(file, name, colours)
  for (const each of builder.parts) each.colour = shownColour(colours.get(each.material))
  return finishMesh(builder, [])
}
