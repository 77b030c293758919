import type { Level } from '../../level/types'
import type { World } from '../../world/world'

/** Text that is too long for one string comes in chunks, which are written as they are made. */
export type FileContent = string | Uint8Array | Iterable<string>

export interface ExportRequest {
  level: Level
  world: World
  /** The first agent unless given. */
  agent?: string
}

export interface Exported {
  content: FileContent
  /** What the format could not hold, a sentence each. */
  notes: string[]
}

export interface ExportFormat {
  /** As `bake --format` takes it. */
  id: string
  label: string
  /** Who it is for, in one short sentence. */
  summary?: string
  /** Without the first dot. */
  extension: string
  /** Holds one agent, not all of them. */
  perAgent: boolean
  write(request: ExportRequest): Exported
}
