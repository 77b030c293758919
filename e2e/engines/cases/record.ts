/** Records what the editor's own world answers, on the samples and on seeded levels. */
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { openLevelFile } from '../../../electron/files/open'
import { edited, sceneLevel, VILLAGE } from '../../../shared/formats/testing/scene-levels'
import type { Level } from '../../../shared/level/types'
import { writePathMap } from '../../../shared/pathmap/write'
import { pathMapOf } from '../../../shared/runtime/path-map'
import type { HeightImages } from '../../../shared/surface/heights'
import { dice, randomLevel, randomPlace, slantingGapLevel } from '../../../shared/testing/random-level'
import { randomScene } from '../../../shared/testing/scenes'
import { buildWorld } from '../../../shared/world/level-world'
import { randomSteps, savedRouteSteps } from './script'
import { take, type CaseFile, type Step } from './steps'

const SAMPLES = join(import.meta.dirname, '../../../resources/samples')

export const SHIPPED_SEEDS = 48

type Source = { name: string; level: Level; images?: HeightImages; seed: number; steps: number }

function samples(): Source[] {
  const files = readdirSync(SAMPLES).filter((name) => name.endsWith('.navlevel'))
  return files.sort().map((file, seed) => {
    const { level, heightImages } = openLevelFile(join(SAMPLES, file))
    return { name: file.replace('.navlevel', ''), level, images: heightImages, seed, steps: 14 }
  })
}

function seededLevel(seed: number): { level: Level; images?: HeightImages } {
  if (seed % 24 === 23) return slantingGapLevel(seed)
  if (seed % 12 === 10) {
    const level = sceneLevel(seed === 10 ? VILLAGE : randomScene(seed, 30), { cellSize: 0.3 })
    return { level: edited(level, ({ agents }) => agents.push({ ...agents[0], id: 'tall', height: 2.5, radius: 0.2 })) }
  }
  // Ends more than 96 cells apart are polished in another way.
  if (seed % 16 === 5 || seed % 16 === 8) return randomLevel(seed, { size: 150, shapes: 20, shapeSize: 20 })
  return randomLevel(seed, { size: seed % 4 === 0 ? 56 : 24, shapeSize: 8, plain: seed % 7 === 0 })
}

function seeded(seed: number): Source {
  const { level, images } = seededLevel(seed)
  const roll = dice(seed)
  const places = roll.some(0, 2, (index) => ({ id: `place-${index}`, at: randomPlace(roll, level), tags: ['spawn'] }))
  return { name: `seed-${String(seed).padStart(3, '0')}`, level: { ...level, places }, images, seed, steps: 32 }
}

function record({ name, level, images, seed, steps: count }: Source): [string, string][] {
  const world = buildWorld(level, images)
  const pathMap = writePathMap(world)
  const map = pathMapOf(world)
  const script: Step[] = [
    { call: 'places', with: {} },
    ...savedRouteSteps(level, map),
    ...randomSteps(level, map, dice(seed + 1000), count),
  ]
  const head: Omit<CaseFile, 'steps'> = { format: 'navpaint-cases', version: 1, pathMap: `${name}.pathmap.json` }
  const lines = script.map((step) => JSON.stringify({ ...step, gives: take(map, step) }))
  return [
    [head.pathMap, pathMap],
    [`${name}.cases.json`, `${JSON.stringify(head).slice(0, -1)},"steps":[\n${lines.join(',\n')}\n]}\n`],
  ]
}

/** The text of each file, by name. */
export function recordCases(seeds: number): Map<string, string> {
  return new Map([...samples(), ...Array.from({ length: seeds }, (_, seed) => seeded(seed))].flatMap(record))
}
