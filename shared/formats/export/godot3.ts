import type { ExportFormat } from './format'
import type { Dialect } from './godot/dialect'
import { GODOT_VARIANTS, literal, writeGodot } from './godot/write'

const GODOT_3: Dialect = {
  format: 2,
  arrayPrefix: 'Pool',
  indexArray: 'PoolIntArray',
  nodes: {
    '2D': { root: 'Navigation2D', region: 'NavigationPolygonInstance', resourceProperty: 'navpoly' },
    '3D': { root: 'Navigation', region: 'NavigationMeshInstance', resourceProperty: 'navmesh' },
  },
  resourceId: (index) => String(index + 1),
  metadata: (fields) => [`__meta__ = ${literal(fields)}`],
  regionProperties: [],
  mergeCell: { '2D': 1, '3D': 0.01 },
  costNote: "Godot before 3.5 ignores a region's travel_cost, and finds the shortest way over all areas.",
}

export const godot3Format: ExportFormat = {
  id: 'godot3',
  label: 'Godot 3',
  summary: 'A Navigation or Navigation2D node with its areas and doors.',
  extension: 'tscn',
  variants: GODOT_VARIANTS,
  perAgent: true,
  hasAxes: true,
  write: (request) => writeGodot(GODOT_3, request),
}
