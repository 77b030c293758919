import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readLevel } from '../../shared/level/read'
import type { Library } from '../../shared/protocol/requests'
import { readText } from '../files/read'

/** From out/main/. */
const RESOURCES = join(import.meta.dirname, '../../resources')

export const ICON = join(RESOURCES, 'icon.png')
export const SAMPLES = join(RESOURCES, 'samples')

const FIRST_SAMPLE = 'island.navlevel'

let samples: Library['samples'] | undefined

/** The editor starts on the first. */
export function listSamples(): Library['samples'] {
  return (samples ??= readdirSync(SAMPLES)
    .filter((id) => id.endsWith('.navlevel'))
    .sort((a, b) => Number(b === FIRST_SAMPLE) - Number(a === FIRST_SAMPLE) || a.localeCompare(b))
    .map((id) => ({ id, name: readLevel(readText(join(SAMPLES, id), 'level')).name ?? id })))
}
