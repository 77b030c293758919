import { MEGABYTE } from '../../../shared/base/limits'
import type { FileContent } from '../../../shared/formats/export/format'
import { exportFormat, outputsOf } from '../../../shared/formats/export/registry'
import type { ExportTarget } from '../../../shared/protocol/requests'
import { buildWorld } from '../../../shared/world/level-world'
import { graphOf } from '../../../shared/world/world'
import { writeFilesAtomic } from '../../files/write'
import type { Snapshot } from '../snapshot'
import type { Report } from './report'

function* reportingChunks(chunks: Iterable<string>, report: Report): Generator<string> {
  let written = 0
  for (const chunk of chunks) {
    const megabytes = Math.floor((written + chunk.length) / MEGABYTE)
    if (megabytes > written / MEGABYTE) report({ text: `Writing, ${megabytes} MB so far` })
    written += chunk.length
    yield chunk
  }
}

function reporting(content: FileContent, report: Report): FileContent {
  return typeof content === 'string' || content instanceof Uint8Array ? content : reportingChunks(content, report)
}

/** Gives the format's notes on what it could not hold. */
export async function exportLevel(input: Snapshot & { target: ExportTarget }, report: Report): Promise<string[]> {
  const { level, heightImages, target } = input
  const format = exportFormat(target.format)
  const agents = format.perAgent ? [target.agent] : level.agents.map(({ id }) => id)
  const steps = agents.length + 2
  report({ text: 'Filling cells', fraction: 0 })
  const world = buildWorld(level, heightImages)
  agents.forEach((agent, index) => {
    report({ text: 'Building the graph', fraction: (index + 1) / steps })
    graphOf(world, agent)
  })
  const {
    content,
    companion = '',
    notes,
  } = format.write({ level, world, agent: target.agent, floor: target.floor, path: target.path })
  report({ text: 'Writing', fraction: (steps - 1) / steps })
  await writeFilesAtomic(outputsOf(format.id, target.path), [reporting(await content, report), companion])
  return notes
}
