/** Godot's text files: a scene with a node for each region and link, or one bare resource. */
import type { NavMesh, Vertex } from '../../../navmesh/types'
import { extensionOf } from '../../source-file'
import type { Exported, ExportFormat, ExportRequest } from '../format'
import { costNotes, createNamer, fixedDoorNotes, meshToExport } from '../mesh'
import { figure, noteNaming } from '../notes'
import { floatText, forEachSide, placeFaces, precisionNotes, type Faces } from '../space'
import type { Dialect } from './dialect'
import { layOut, withLifts, type Dimensions, type GodotLayout } from './layout'
import { searchLimitNotes, thinWallNotes } from './traps'

const RESOURCE_TYPES = { '2D': 'NavigationPolygon', '3D': 'NavigationMesh' }

export const GODOT_VARIANTS: ExportFormat['variants'] = [
  { extension: 'tscn', label: 'Scene with regions' },
  { extension: 'tres', label: 'Bare resource' },
]

/** Godot reads JSON's strings, numbers and arrays, but takes half a surrogate pair or a NUL for an error. */
export function literal(value: unknown): string {
  const clean = (_: string, each: unknown): unknown =>
    typeof each === 'string' ? each.replace(/[\p{Cs}\0]/gu, '\uFFFD') : each
  return JSON.stringify(value, clean)
}

export function coordinates(vertex: Vertex, dimensions: Dimensions): string {
  return vertex.slice(0, parseInt(dimensions)).map(floatText).join(', ')
}

function* resourceBody(dialect: Dialect, dimensions: Dimensions, { vertices, faces }: Faces): Iterable<string> {
  yield `vertices = ${dialect.arrayPrefix}Vector${parseInt(dimensions)}Array(`
  for (const [at, vertex] of vertices.entries()) yield `${at > 0 ? ', ' : ''}${coordinates(vertex, dimensions)}`
  yield ')\npolygons = ['
  for (const [at, face] of faces.entries()) yield `${at > 0 ? ', ' : ''}${dialect.indexArray}(${face.join(', ')})`
  yield ']\n'
}

function* resourceFile(dialect: Dialect, dimensions: Dimensions, faces: Faces): Iterable<string> {
  yield `[gd_resource type="${RESOURCE_TYPES[dimensions]}" format=${dialect.format}]\n\n[resource]\n`
  yield* resourceBody(dialect, dimensions, faces)
}

function* sceneFile(dialect: Dialect, agent: string, layout: GodotLayout, parts: readonly Faces[]): Iterable<string> {
  const { dimensions, regions, links } = layout
  const nodes = dialect.nodes[dimensions]
  const nameOf = createNamer()
  const section = (heading: string, properties: string[]): string => `\n[${heading}]\n${properties.join('\n')}\n`
  yield `[gd_scene load_steps=${parts.length + 1} format=${dialect.format}]\n`
  for (const [index, part] of parts.entries()) {
    yield `\n[sub_resource type="${RESOURCE_TYPES[dimensions]}" id=${dialect.resourceId(index)}]\n`
    yield* resourceBody(dialect, dimensions, part)
  }
  yield section(`node name="Navigation" type="${nodes.root}"`, dialect.metadata({ agent }))
  for (const [index, region] of regions.entries()) {
    const { floor, area, cost, doors, isEnabled } = region
    const groups = doors.length > 0 ? ` groups=${literal(doors.map((id) => `door:${id}`))}` : ''
    yield section(`node name="${nameOf(floor, area, ...doors)}" type="${nodes.region}" parent="."${groups}`, [
      `${nodes.resourceProperty} = SubResource(${dialect.resourceId(index)})`,
      `enabled = ${isEnabled}`,
      `travel_cost = ${floatText(cost)}`,
      ...dialect.regionProperties,
      ...dialect.metadata({ floor, area, cost, doors }),
    ])
  }
  if (!dialect.link) return
  for (const link of links) {
    const { type, properties } = dialect.link(link, dimensions)
    const heading = `node name="${nameOf('link', link.id)}" type="${type}" parent="."`
    yield section(heading, [...properties, ...dialect.metadata({ link: link.id })])
  }
}

function mergeNotes(dialect: Dialect, { dimensions, space }: GodotLayout, parts: readonly Faces[]): string[] {
  const cell = dialect.mergeCell[dimensions]
  let shortest = Infinity
  for (const part of parts) {
    // Ends that are a cell apart along some axis never share one.
    forEachSide(part, (from, to) => {
      const apart = from.slice(0, parseInt(dimensions)).map((value, axis) => Math.abs(value - to[axis]))
      shortest = Math.min(shortest, Math.max(...apart))
    })
  }
  if (shortest >= cell * (1 - 1e-9)) return []
  const scale = Math.ceil((space.axes.scale * cell) / shortest)
  const finer = dialect.finerCell ? `, or ${dialect.finerCell(figure(shortest / 2, 1))}` : ''
  return [
    `Some sides are shorter than the cell of ${cell} in which Godot merges corners (the shortest spans ` +
      `${figure(shortest, 3)}), so it may fail to join polygons there. Export at a scale of ${scale} or more${finer}.`,
  ]
}

function writeResource(dialect: Dialect, mesh: NavMesh, layout: GodotLayout): Exported & { parts: Faces[] } {
  const regions = layout.regions.filter(({ isEnabled }) => isEnabled)
  const part = placeFaces(
    mesh,
    layout.space,
    regions.flatMap(({ faces }) => faces),
  )
  const notes = [
    ...costNotes(regions, 'A bare resource has no costs; a scene (.tscn) has a region for each area.'),
    ...fixedDoorNotes(mesh),
    ...noteNaming('A bare resource has no links, so these are left out', mesh.links),
  ]
  return { content: resourceFile(dialect, layout.dimensions, part), notes, parts: [part] }
}

function writeScene(dialect: Dialect, mesh: NavMesh, layout: GodotLayout): Exported & { parts: Faces[] } {
  const parts = layout.regions.map(({ faces }) => placeFaces(mesh, layout.space, faces))
  const notes = [
    ...(dialect.costNote ? costNotes(layout.regions, dialect.costNote) : []),
    ...noteNaming('This version of Godot has no links, so these are left out', dialect.link ? [] : mesh.links),
  ]
  return { content: sceneFile(dialect, mesh.agent, layout, parts), notes, parts }
}

export function writeGodot(dialect: Dialect, request: ExportRequest): Exported {
  const { mesh: unlifted, notes: meshNotes } = meshToExport(request)
  const mesh = withLifts(request.world, unlifted)
  const layout = layOut(request, mesh)
  const write = extensionOf(request.path ?? '') === 'tres' ? writeResource : writeScene
  const { content, notes, parts } = write(dialect, mesh, layout)
  const polygons = parts.reduce((sum, { faces }) => sum + faces.length, 0)
  const traps = dialect.hasTraps
    ? [
        ...searchLimitNotes(layout, polygons),
        ...thinWallNotes(request.world, mesh, layout, dialect.mergeCell[layout.dimensions]),
      ]
    : []
  return {
    content,
    notes: [
      ...meshNotes,
      ...layout.notes,
      ...notes,
      ...traps,
      ...mergeNotes(dialect, layout, parts),
      ...precisionNotes(parts),
    ],
  }
}
