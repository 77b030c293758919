import type { Region } from '../../shared/level/grid'

export interface GraphView {
  agent: string
  floor: string
  tiles: Region
}

export const watched: { view?: GraphView } = {}

export function watchGraph(view: GraphView | undefined): void {
  watched.view = view
}
