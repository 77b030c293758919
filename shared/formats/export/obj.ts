import type { ExportFormat } from './format'
import { costNotes, createNamer, fixedDoorNotes, type MeshRegion } from './mesh'
import { modelToExport } from './model'
import { noteNaming } from './notes'
import { floatText, type Faces } from './space'

/** JSON in plain ASCII, since readers disagree on what ends a line. */
function comment(data: object): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `# ${JSON.stringify(data).replace(/[^ -~]/g, escape)}\n`
}

function* objLines(agent: string, regions: readonly MeshRegion[], { vertices, faces }: Faces): Iterable<string> {
  const nameOf = createNamer()
  yield `# Navpaint navmesh\n${comment({ agent })}o navmesh\n`
  for (const vertex of vertices) yield `v ${vertex.map(floatText).join(' ')}\n`
  let next = 0
  for (const { floor, area, cost, doors, polygons } of regions) {
    yield `${comment({ floor, area, cost, doors })}g ${nameOf(floor, area, ...doors)}\n`
    const end = polygons.reduce((sum, { triangles }) => sum + triangles.length / 3, next)
    for (; next < end; next++) yield `f ${faces[next].map((vertex) => vertex + 1).join(' ')}\n`
  }
}

export const objFormat: ExportFormat = {
  id: 'obj',
  label: 'OBJ',
  summary: 'The navmesh as triangles, a group for each area, for any 3D tool.',
  extension: 'obj',
  perAgent: true,
  hasAxes: true,
  write(request) {
    const { mesh, regions, placed, notes } = modelToExport(request)
    return {
      content: objLines(mesh.agent, regions, placed),
      notes: [
        ...notes,
        ...costNotes(regions, "OBJ has no costs: each area's is only in a comment above its group."),
        ...fixedDoorNotes(mesh),
        ...noteNaming('OBJ has no links, so these are left out', mesh.links),
      ],
    }
  },
}
