import type { ExportFormat } from './format'
import type { Dialect } from './godot/dialect'
import { coordinates, GODOT_VARIANTS, literal, writeGodot } from './godot/write'
import { floatText } from './space'

const GODOT_4: Dialect = {
  format: 3,
  arrayPrefix: 'Packed',
  indexArray: 'PackedInt32Array',
  nodes: {
    '2D': { root: 'Node2D', region: 'NavigationRegion2D', resourceProperty: 'navigation_polygon' },
    '3D': { root: 'Node3D', region: 'NavigationRegion3D', resourceProperty: 'navigation_mesh' },
  },
  resourceId: (index) => `"region_${index + 1}"`,
  metadata: (fields) => Object.entries(fields).map(([name, value]) => `metadata/${name} = ${literal(value)}`),
  // Regions share whole sides. Joining sides that are merely near would lead through thin walls and closed doors.
  regionProperties: ['use_edge_connections = false'],
  link({ from, to, cost, oneWay, isEnabled }, dimensions) {
    const vector = `Vector${parseInt(dimensions)}`
    const length = Math.hypot(...from.map((value, axis) => value - to[axis]))
    return {
      type: `NavigationLink${dimensions}`,
      properties: [
        `enabled = ${isEnabled}`,
        `bidirectional = ${!oneWay}`,
        `start_position = ${vector}(${coordinates(from, dimensions)})`,
        `end_position = ${vector}(${coordinates(to, dimensions)})`,
        // Godot charges the first once, and the second for each unit of length.
        `enter_cost = ${floatText(Math.max(0, cost - length))}`,
        `travel_cost = ${floatText(cost < length ? cost / length : 1)}`,
      ],
    }
  },
  mergeCell: { '2D': 1, '3D': 0.25 },
  hasTraps: true,
  finerCell: (size) => `give the navigation map and these resources a cell size of ${size}`,
}

export const godot4Format: ExportFormat = {
  id: 'godot4',
  label: 'Godot 4',
  summary: 'Navigation regions with their costs, doors and links. The axes choose 2D or 3D.',
  extension: 'tscn',
  variants: GODOT_VARIANTS,
  perAgent: true,
  hasAxes: true,
  write: (request) => writeGodot(GODOT_4, request),
}
