// The worker that keeps the world: it follows the level's edits, and answers each query in turn.
import { patchLevel, type Patch } from '../../shared/level/patch'
import type { Level } from '../../shared/level/types'
import type { HeightImages } from '../../shared/surface/heights'
import { buildWorld, updateWorld, type LevelWorld } from '../../shared/world/level-world'
import { yieldToWindow } from './priority'
import { answerQuery, type Query } from './queries/table'
import { serve } from './remote'

export interface WorldMessage {
  /** The whole level first, and after that only what changed. */
  change?: { level: Level } | { patch: Patch }
  heightImages?: HeightImages
  query: Query
}

export interface WorldThread {
  answer(message: WorldMessage): unknown
}

yieldToWindow(6)

let level: Level
let heightImages: HeightImages
let world: LevelWorld | undefined

function answer(message: WorldMessage): unknown {
  const { change } = message
  if (change) level = 'level' in change ? change.level : patchLevel(level, change.patch)
  heightImages = message.heightImages ?? heightImages
  // An update that fails halfway leaves no world, so that the next query builds a sound one.
  const kept = change && 'level' in change ? undefined : world
  world = undefined
  if (kept && (change || message.heightImages)) updateWorld(kept, level, heightImages)
  world = kept ?? buildWorld(level, heightImages)
  return answerQuery(world, message.query)
}

serve({ answer } satisfies WorldThread)
