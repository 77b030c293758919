/** The evening: second thoughts, other people's changes, and the build. */
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync, inflateSync } from 'node:zlib'
import { navpaintIn } from '../harness/command-line'
import { expect } from '../harness/editor'
import type { Place } from '../harness/yard'
import type { Desk } from './desk'

const BRICK = 10

export async function undoTwentySteps({ keys, tab, save, route, expectVerdict }: Desk) {
  const before = await save()
  await tab('Routes')
  await expectVerdict('to-the-fort', 'passes')
  await keys(...Array(20).fill('Control+Z'))
  await expect(route('to-the-fort')).toContainText('Door "Door 1" is closed')
  await keys(...Array(20).fill('Control+Shift+Z'))
  await expectVerdict('to-the-fort', 'passes')
  expect(await save()).toEqual(before)
}

export async function changeTheSource({ page, folder, save, expectPaint }: Desk) {
  const before = await save()
  const source = join(folder, 'desert.tmx')
  const withWall = readFileSync(source, 'utf8').replace(/(?<="zlib">)[^<]+/, (data) => {
    const gids = inflateSync(Buffer.from(data.trim(), 'base64'))
    for (let column = 30; column < 36; column++) gids.writeUInt32LE(BRICK, 4 * (12 * 40 + column))
    return deflateSync(gids).toString('base64')
  })
  writeFileSync(source, withWall)
  await expect(page.getByText('The imported layers now match their source.')).toBeVisible()
  await expectPaint([30.5, 12.5], 'barrier')
  const ownLayers = ({ floors }: typeof before) => floors[0].layers.filter(({ imported }) => !imported)
  expect(ownLayers(await save())).toEqual(ownLayers(before))
}

export async function mergeAndBake({ page, folder, file, keys, drag, press, save, expectPaint }: Desk) {
  const base = readFileSync(file, 'utf8')
  const withShape = async (paintKey: string, from: Place, to: Place) => {
    await keys('r', paintKey)
    await drag(from, to)
    await save()
    const text = readFileSync(file, 'utf8')
    const lines = new Set(base.split('\n'))
    // The shape, and a comma after the one before it.
    expect(text.split('\n').filter((line) => !lines.has(line))).toHaveLength(2)
    return text
  }
  writeFileSync(join(folder, 'base'), base)
  writeFileSync(join(folder, 'theirs'), await withShape('5', [4, 2], [8, 5]))
  await keys('Control+Z')
  await withShape('1', [32, 4], [36, 8])
  execFileSync('git', ['merge-file', file, 'base', 'theirs'], { cwd: folder })

  await press('Reload')
  await expect(page.getByText('has changed on disk')).toBeHidden()
  await expectPaint([6, 3.5], 'mud')
  await expectPaint([34, 6], 'barrier')
  navpaintIn(folder, 'bake', file, '-o', 'desert.pathmap.json')
  const baked = JSON.parse(readFileSync(join(folder, 'desert.pathmap.json'), 'utf8'))
  expect(baked.doors).toMatchObject([{ id: 'gate', open: true }])
  navpaintIn(folder, 'check', file, '--junit', 'checks.xml')
  expect(readFileSync(join(folder, 'checks.xml'), 'utf8')).toMatch(/to-the-fort[^]*near-the-bridge[^]*far-from-it/)
}
