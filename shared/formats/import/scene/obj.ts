/** Reads the faces of a Wavefront OBJ file, and the colours of its materials where their file is there. */
import earcut from 'earcut'
import { InputError, quote } from '../../../base/input-error'
import { checkConflictMarkers } from '../../../base/json'
import { checkLimit } from '../../../base/limits'
import type { SceneMesh } from '../../../scene/mesh'
import type { SourceFile } from '../../source-file'
import { decodeText, linesOf } from '../../text'
import { addPart, addTriangle, addVertex, createMeshBuilder, finishMesh, type MeshBuilder } from './mesh-builder'

/** Triangulating takes time by the square of this, at worst. */
const MOST_CORNERS = 10_000

/** The words of each statement, with its lines joined and its comment gone. */
function* statementsOf(bytes: Uint8Array): Generator<{ words: string[]; number: number }> {
  let held = ''
  for (const { text, number } of linesOf(decodeText(bytes))) {
    const line = (text.includes('#') ? text.replace(/(^|\s)#.*/, '') : text).trim()
    const goesOn = line.endsWith('\\')
    held += goesOn ? `${line.slice(0, -1)} ` : line
    if (goesOn || held === '') continue
    yield { words: held.split(/\s+/), number }
    held = ''
  }
}

const numberOf = (word = ''): number => (word === '' ? NaN : Number(word.includes(',') ? word.replace(',', '.') : word))

function readColours(file: SourceFile, name: string, colours: Map<string, number>): void {
  try {
    let material = ''
    for (const {
      words: [keyword, ...rest],
    } of statementsOf(file.open(name, 'tileset').bytes)) {
      if (keyword === 'newmtl') material = rest.join(' ')
      if (keyword === 'Kd')
        colours.set(
          material,
          rest
            .slice(0, 3)
            .reduce((sum, word) => 256 * sum + Math.round(255 * Math.min(1, Math.max(0, numberOf(word) || 0))), 0),
        )
    }
  } catch (error) {
    // Only the picture needs them.
    if (!(error instanceof InputError)) throw error
  }
}

/** A face may be concave, so it is cut up in the plane of the two axes along which it is widest. */
function addFace(builder: MeshBuilder, vertices: readonly number[], part: number): void {
  if (vertices.length === 3) return addTriangle(builder, vertices[0], vertices[1], vertices[2], part)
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
  const number = parseInt(word, 10)
  if (!(number !== 0 && Math.abs(number) <= count))
    throw new InputError(`a face names the vertex ${quote(word)}, and there are ${count} so far`)
  return number < 0 ? count + number : number - 1
}

export function readObj(file: SourceFile): SceneMesh {
  const builder = createMeshBuilder()
  const colours = new Map<string, number>()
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
        part =
          parts.get(key) ??
          addPart(
            builder,
            [...new Set([current.o, current.g])].filter(Boolean),
            current.usemtl,
            colours.get(current.usemtl),
          )
        parts.set(key, part)
      }
      addFace(
        builder,
        words.slice(1).map((word) => vertexOf(word, builder.vertexCount)),
        part,
      )
    } else if (keyword === 'o' || keyword === 'g' || keyword === 'usemtl') {
      current[keyword] = words.slice(1).join(' ')
      if (keyword === 'o') current.g = ''
      part = undefined
    } else if (keyword === 'mtllib') readColours(file, words.slice(1).join(' '), colours)
    else checkConflictMarkers(keyword)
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
  return finishMesh(builder, [])
}
