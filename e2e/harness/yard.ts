import type { Locator } from '@playwright/test'
import type { Level } from '../../shared/level/types'
import { expect, type Editor } from './editor'
import { levelAt } from './levels'

export type Place = readonly [x: number, y: number]

/** Works on a level that is fitted to the canvas, in units of which it has `width` by `height`: at first, `writeYard`'s. */
export function yardOf({ page, canvas }: Editor, file: string, [width, height] = [40, 30]) {
  const { mouse, keyboard } = page
  const inCanvas = async ([x, y]: Place) => {
    const box = (await canvas.boundingBox())!
    const scale = Math.min((box.width - 56) / width, (box.height - 56) / height)
    return { x: box.width / 2 + (x - width / 2) * scale, y: box.height / 2 + (y - height / 2) * scale, box }
  }
  const moveTo = async (place: Place) => {
    const { x, y, box } = await inCanvas(place)
    await mouse.move(box.x + x, box.y + y)
  }
  const colourAt = async (place: Place) =>
    canvas
      .locator('canvas')
      .first()
      .evaluate(
        (ground: HTMLCanvasElement, { x, y }) => {
          // Reading a copy leaves the canvas itself to be drawn as it would be.
          const copy = new OffscreenCanvas(1, 1).getContext('2d')!
          copy.drawImage(ground, -Math.floor(x * devicePixelRatio), -Math.floor(y * devicePixelRatio))
          const hex = [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((byte) =>
            byte.toString(16).padStart(2, '0'),
          )
          // A barrier's hatching counts as the barrier.
          return `#${hex.join('')}`.replace('#434857', '#23262f')
        },
        await inCanvas(place),
      )
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })

  /** Down, a pause, and up, as a hand does it: some controls act on the way down. */
  const tap = async (target: Locator) => target.click({ delay: 80 })

  return {
    tap,
    /** Replaces a field's text key by key, and leaves it unfinished. */
    async begin(name: string, text: string) {
      await tap(field(name))
      await keyboard.press('Control+A')
      await keyboard.type(text)
    },
    moveTo,
    colourAt,
    field,
    routes: page.getByRole('grid', { name: 'Routes' }),
    expectColour: (place: Place, colour: string) => expect.poll(() => colourAt(place)).toBe(colour),
    tab: (name: string) => tap(page.getByRole('tab', { name })),
    press: (name: string) => tap(page.getByRole('button', { name, exact: true })),
    async click(place: Place, options?: { button: 'right' }) {
      await moveTo(place)
      await mouse.down(options)
      await mouse.up(options)
    },
    async drag(from: Place, to: Place) {
      await moveTo(from)
      await mouse.down()
      await moveTo(to)
      await mouse.up()
    },
    async keys(...keys: string[]) {
      for (const key of keys) await keyboard.press(key)
    },
    async holding(key: string, work: () => Promise<void>) {
      await keyboard.down(key)
      await work()
      await keyboard.up(key)
    },
    async type(name: string, text: string) {
      await field(name).fill(text)
      await keyboard.press('Enter')
    },
    async choose(label: string, option: string) {
      await page.getByRole('button', { name: new RegExp(` ${label}$`) }).click()
      await page.getByRole('option', { name: option }).click()
    },
    /** Saves an edited level, and reads its file. */
    async saved(): Promise<Level> {
      const before = JSON.stringify(levelAt(file))
      await keyboard.press('Control+S')
      await expect.poll(() => JSON.stringify(levelAt(file))).not.toBe(before)
      return levelAt(file)
    },
  }
}
