/** The peers that search a grid or a graph, each set up as its own documentation advises for speed. */
import EasyStar from 'easystarjs'
import createPlanner from 'l1-path-finder'
import ndarray from 'ndarray'
import createGraph from 'ngraph.graph'
import { aStar } from 'ngraph.path'
import PF from 'pathfinding'
import type { Point } from '../../../shared/base/geometry'
import { COSTS, rowsOf, type GridMap } from '../maps'
import type { Racer } from '../race'
import { cellOf, costOfCells } from './cells'

export function pathfindingRacer(map: GridMap, method: 'AStarFinder' | 'JumpPointFinder'): Racer<number[][]> {
  const grid = new PF.Grid(rowsOf(map).map((row) => Array.from(row, (cell) => (cell === 0 ? 1 : 0))))
  const nodes = grid.nodes.flat()
  // Giving every node its search fields now keeps them all of one shape.
  for (const node of nodes) Object.assign(node, { g: 0, f: 0, h: 0, opened: false, closed: false, parent: null })
  const options = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile }
  const finder = new PF[method](options)
  return {
    find: ({ from, to }) => finder.findPath(from.x | 0, from.y | 0, to.x | 0, to.y | 0, grid),
    judge(path, query) {
      for (const node of nodes) {
        if (node.opened) Object.assign(node, { h: 0, opened: false, closed: false, parent: null })
      }
      const points = path.map(([x, y]) => ({ x, y }))
      return costOfCells(map, points, query)
    },
  }
}

export function ngraphRacer(map: GridMap): Racer<{ data: Point }[]> {
  const { width, height, cells } = map
  const graph = createGraph<Point, number>()
  const costAt = (x: number, y: number) => (x < 0 || x >= width || y >= height ? Infinity : COSTS[cells[y * width + x]])
  cells.forEach((cell, index) => cell && graph.addNode(index, { x: index % width, y: Math.floor(index / width) }))
  graph.forEachNode(({ id, data: { x, y } }) => {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      if (costAt(x + dx, y) + costAt(x, y + dy) + costAt(x + dx, y + dy) === Infinity) continue
      const cost = (Math.hypot(dx, dy) * (costAt(x, y) + costAt(x + dx, y + dy))) / 2
      graph.addLink(id, (y + dy) * width + x + dx, cost)
    }
  })
  const least = Math.min(...[...new Set(cells)].map((cell) => COSTS[cell]))
  const finder = aStar(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic(from, to) {
      const across = Math.abs(from.data.x - to.data.x)
      const down = Math.abs(from.data.y - to.data.y)
      return least * (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down))
    },
  })
  const idOf = ({ x, y }: Point) => (y | 0) * width + (x | 0)
  return {
    find: ({ from, to }) => finder.find(idOf(from), idOf(to)),
    judge: (path, query) => costOfCells(map, path.map(({ data }) => data).reverse(), query),
  }
}

export function easystarRacer(map: GridMap): Racer<Point[]> {
  const finder = new EasyStar.js()
  finder.setGrid(rowsOf(map).map((row) => [...row]))
  finder.setAcceptableTiles([1, 2, 3, 4])
  for (const cell of [1, 2, 3, 4]) finder.setTileCost(cell, COSTS[cell])
  finder.enableDiagonals()
  finder.disableCornerCutting()
  finder.enableSync()
  return {
    find({ from, to }) {
      let found: Point[] = []
      finder.findPath(from.x | 0, from.y | 0, to.x | 0, to.y | 0, (path) => (found = path ?? []))
      finder.calculate()
      return found
    },
    judge: (path, query) => costOfCells(map, path, query),
  }
}

export function l1Racer({ cells, width, height }: GridMap): Racer<number> {
  const walls = cells.map((cell) => (cell === 0 ? 1 : 0))
  const planner = createPlanner(ndarray(walls, [width, height], [1, width]))
  return {
    find(query) {
      const [from, to] = [cellOf(query.from), cellOf(query.to)]
      return planner.search(from.x, from.y, to.x, to.y, [])
    },
    judge: (length) => length,
  }
}
