import type { Level } from '../../level/types'
import type { World } from '../../world/world'

/** Text that is too long for one string comes in chunks, which are written as they are made. */
export type FileContent = string | Uint8Array | Iterable<string>

export interface ExportRequest {
  level: Level
  world: World
  /** The first agent unless given. */
  agent?: string
  /** For a format that holds one floor; the first unless given. */
  floor?: string
  /** The file that will be written. Its extension chooses among a format's `variants`. */
  path?: string
}

export interface Exported {
  content: FileContent | Promise<FileContent>
  /** The second file, of a format that has a `companionPath`. */
  companion?: string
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
  /** Holds one floor, not all of them. */
  perFloor?: boolean
  /** Follows the level's scale and axes. */
  hasAxes?: boolean
  /** The kinds of file that it can write, if there are several. The first has `extension`. */
  variants?: { extension: string; label: string }[]
  /** Where a second file goes, which belongs with the one at `path`. */
  companionPath?: (path: string) => string
  write(request: ExportRequest): Exported
}
