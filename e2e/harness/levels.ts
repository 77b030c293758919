import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readLevel } from '../../shared/level/read'
import type { Shape } from '../../shared/level/shape-types'
import type { Editor } from './editor'

/** Writes an empty level of 40 by 30 cells, and gives its path. */
export function writeYard(folder: string, fields: object = {}, name = 'yard.navlevel'): string {
  const path = join(folder, name)
  writeFileSync(path, JSON.stringify({ format: 'navpaint-level', version: 1, width: 40, height: 30, ...fields }))
  return path
}

export const levelAt = (path: string) => readLevel(readFileSync(path, 'utf8'))

export function shapesAt(path: string): Shape[] {
  return levelAt(path).floors.flatMap(({ layers }) => layers.flatMap(({ shapes }) => shapes))
}

/** Brushes a stroke down the middle of the canvas, with the paint that is chosen: barrier, to begin with. */
export async function paintWall(editor: Editor): Promise<void> {
  await editor.page.keyboard.press('b')
  await editor.drag([
    [0.5, 0.3],
    [0.5, 0.7],
  ])
}
