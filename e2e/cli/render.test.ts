import { readFileSync } from 'node:fs'
import { decode, encode } from 'fast-png'
import { expect, it } from 'vitest'
import { levelText, workspace } from './navpaint'

const shapes = [{ type: 'rect', paint: 'barrier', x: 3, y: 3, width: 2, height: 1 }]
const route = (id: string, y: number, maxCost: number) => ({
  id,
  from: { x: 0.5, y },
  to: { x: 7.5, y },
  expect: { maxCost },
})
const FILES = {
  'blue.png': encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(0, 0, 255) }),
  'a.navlevel': levelText({
    floors: [{ id: 'terrain', background: { file: 'blue.png' }, layers: [{ id: 'walls', shapes }] }],
    routes: [route('passes', 0.5, 7), route('fails', 1.5, 1)],
  }),
}

it('draws the terrain image, the barriers, and each route by its verdict', () => {
  const { run, path } = workspace(FILES)
  expect(run('render a.navlevel -o a.png --size 800')).toEqual({ status: 0, stdout: '', stderr: '' })
  const { width, height, data } = decode(readFileSync(path('a.png')))
  const colourAt = (x: number, y: number) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)]
  expect([width, height]).toEqual([800, 400])
  expect(colourAt(200, 50)).toEqual([255, 255, 255])
  expect(colourAt(200, 150)).toEqual([255, 93, 82])
  expect(colourAt(100, 350)[2]).toBeGreaterThan(200)
  expect(colourAt(400, 350)[2]).toBeLessThan(130)
})

it('refuses an unknown floor, and a picture over the terrain image', () => {
  const { refuses } = workspace(FILES)
  refuses('render a.navlevel -o a.png --floor loft', /a.navlevel: unknown floor "loft"/)
  refuses('render a.navlevel -o blue.png', /never written over/)
})
