import type { Command } from 'commander'
import { formatCount } from '../../shared/base/format-count'
import { describeWorld, type WorldInfo } from '../../shared/world/info'
import { openWorld } from './input'
import { print, printLines, rounded } from './output'

function infoLines({ origin, width, height, cellSize, columns, rows, floors, agents }: WorldInfo): string[] {
  return [
    `${width} by ${height} from ${origin.x}, ${origin.y}: ${columns} by ${rows} cells of ${cellSize}`,
    ...floors.map(({ id, cells, minHeight, maxHeight }) => {
      const counts = Object.entries(cells).flatMap(([paint, count]) => (count > 0 ? `${count} ${paint}` : []))
      return `floor ${id}: ${counts.join(', ')}; heights ${rounded(minHeight)} to ${rounded(maxHeight)}`
    }),
    ...agents.map(
      ({ id, nodes, edges, islands }) =>
        `agent ${id}: ${formatCount(nodes, 'node')}, ${formatCount(edges, 'edge')}, ${formatCount(islands, 'island')}`,
    ),
  ]
}

export function addInfo(program: Command): void {
  program
    .command('info')
    .description('count a level’s cells, nodes, edges and islands')
    .argument('<file>', 'a level, or anything that import reads')
    .option('--json', 'print JSON')
    .action((file: string, { json }: { json?: boolean }) => {
      const info = describeWorld(openWorld(file).world)
      return json ? print(`${JSON.stringify(info, null, 2)}\n`) : printLines(infoLines(info))
    })
}
