/** A level from a 3D scene: imported as a designer would, and then painted. */
import { importLevel } from '../../../shared/formats/import/import-level'
import { readSource } from '../../../shared/formats/import/registry'
import { withId } from '../../../shared/level/edits/ids'
import type { Shape, TiedPlace } from '../../../shared/level/shape-types'
import { tiedTo } from '../../../shared/level/ties'
import type { Layer, Level } from '../../../shared/level/types'
import { line } from './fields'
import type { Sample } from './sample'
import { villageScene } from './village-scene'

const FILE = 'village.glb'
const ROADS = ['0,20 8,20', '18,20 25,20.5 31,18 34,13.5 37.6,12.3', '31,18 37,22.5 43,26 43.5,32 41,34'].map(line)

function paint(level: Level): void {
  const [terrain] = level.floors
  const regions = terrain.layers.find(({ id }) => id === 'regions') as Layer
  regions.shapes.push(
    { type: 'ellipse', paint: 'mud', x: 31, y: 22, width: 7, height: 5.5 },
    ...ROADS.map((points): Shape => ({ type: 'stroke', paint: 'road', width: 2.2, curved: true, points })),
  )
}

export async function village(): Promise<Sample> {
  const bytes = await villageScene()
  const open = (name: string): never => {
    throw new Error(`the village needs no ${name}`)
  }
  const { level } = importLevel(readSource({ name: FILE, path: FILE, bytes, open }), { cellSize: 0.2 })
  const at = (id: string): TiedPlace => tiedTo(withId(level.places, id))
  level.name = 'Hill village'
  Object.assign(level.agents[0], { maxDrop: 3.5, maxLeap: 1.5 })
  paint(level)
  level.routes.push(
    { id: 'to-bed', name: 'To bed', from: at('Road'), to: at('Bedroom') },
    { id: 'watch', name: 'Watch', from: at('Road'), to: at('Lookout') },
  )
  level.actors.push({
    id: 'guest',
    name: 'Guest',
    at: at('Road'),
    goal: { type: 'patrol', points: [at('Bedroom'), at('Lookout')] },
  })
  return { level, files: { [FILE]: bytes } }
}
