import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readLevel } from '../shared/level/read'
import { loadPathMap } from '../shared/runtime'
import { expectAccessible } from './harness/accessibility'
import { expect, test } from './harness/editor'
import { SAMPLE_FOLDER } from './harness/samples'

test('a 3D scene is imported, painted and routed in 3D, and the game takes the same route', async ({
  launch,
  folder,
}) => {
  const [scene, saved, baked] = ['village.glb', 'village.navlevel', 'village.pathmap.json'].map((name) =>
    join(folder, name),
  )
  copyFileSync(join(SAMPLE_FOLDER, 'village.glb'), scene)
  const editor = await launch({ size: [1100, 640], hasWebGl: true })
  const { page } = editor
  const view = page.getByRole('application', { name: '3D view' })
  const type = async (field: string, text: string) => {
    await page.getByRole('textbox', { name: field }).fill(text)
    await page.keyboard.press('Enter')
  }
  const rest = async () => {
    await editor.settled()
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
    await expect(view).toHaveAttribute('aria-busy', 'false')
  }
  /** By pixels from the middle of the view, which is where the camera looks. */
  const pointAt = async (x: number, y: number) => {
    const box = (await view.boundingBox())!
    await page.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y)
  }
  const lookAt = async (place: string) => {
    await editor.menu('view.goTo')
    await type('Position', place)
    await expect(page.getByRole('dialog')).toBeHidden()
    await rest()
  }
  const savedLevel = async () => {
    await editor.answerDialog(saved)
    await editor.menu('file.save')
    await expect(page).toHaveTitle('village.navlevel – Navpaint')
    return readLevel(readFileSync(saved, 'utf8'))
  }

  await test.step('the dialog suggests a cell size, and guesses from names', async () => {
    await editor.answerDialog(scene)
    await editor.menu('file.import')
    await expect(page.getByRole('textbox', { name: 'Cell size' })).toHaveAttribute('placeholder', '0.125')
    await expect(page.getByRole('button', { name: 'Paint for Stream' })).toContainText('water')
    await page.getByRole('textbox', { name: 'Cell size' }).fill('0.25')
    await page.keyboard.press('Tab')
    await expect(page.getByRole('dialog')).toContainText('216 × 152')
    await editor.screenshot('scene-import')
    await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click()
    await expect(page).toHaveTitle(/village/)
    await page.keyboard.press('F3')
    await page.keyboard.press('F3')
    await expect(view).toHaveAttribute('aria-busy', 'false')
  })

  await test.step('a dab lands on the floor that was hit, and repaints only its own tiles', async () => {
    await page.getByRole('radio', { name: 'mud' }).click()
    await lookAt('42, 13.5, floor-2')
    await editor.menu('view.showCutAway')
    await rest()
    await pointAt(0, 0)
    await expect(page.locator('.status-pointer')).toContainText(/^4[12]\.\d+, 13\.\d+ · height 7 /)
    const counts = await page.evaluateHandle(() => {
      const counts = { clear: 0, texSubImage2D: 0 }
      for (const name of ['clear', 'texSubImage2D'] as const) {
        const call = WebGL2RenderingContext.prototype[name]
        WebGL2RenderingContext.prototype[name] = function (...args: unknown[]) {
          counts[name]++
          Reflect.apply(call, this, args)
        }
      }
      return counts
    })
    await pointAt(3, 1)
    await rest()
    expect(await counts.jsonValue()).toEqual({ clear: 0, texSubImage2D: 0 })
    await page.mouse.down()
    await page.mouse.up()
    await rest()
    const { clear, texSubImage2D } = await counts.jsonValue()
    expect(clear).toBeGreaterThan(0)
    expect(texSubImage2D).toBeGreaterThan(0)
    expect(texSubImage2D).toBeLessThan(10)
    await pointAt(-190, 60)
    await page.mouse.down()
    await page.mouse.up()
    const { floors } = await savedLevel()
    const painted = floors.map(({ layers }) => layers.flatMap((layer) => (layer.imported ? [] : layer.shapes)).length)
    expect(painted.slice(0, 2)).toEqual([1, 1])
  })

  await test.step('a route goes from the ground to the room upstairs', async () => {
    await page.keyboard.press('t')
    await page.mouse.down()
    await pointAt(-150, 50)
    await page.keyboard.press('PageUp')
    await rest()
    await pointAt(-12, -4)
    await page.mouse.up()
    await rest()
    await editor.screenshot('scene-route')
    const [route] = (await savedLevel()).routes
    expect([route.from.floor ?? 'terrain', route.to.floor]).toEqual(['terrain', 'floor-2'])
    await editor.answerDialog(baked)
    await page.keyboard.press('Control+E')
    await expect(page.getByText(/village\.pathmap\.json/)).toBeVisible()
    const taken = loadPathMap(JSON.parse(readFileSync(baked, 'utf8'))).findPath({ from: route.from, to: route.to })
    expect(taken.points.at(-1)!.z).toBeCloseTo(7, 1)
    const figures = page.getByText(
      new RegExp(`length ${taken.length.toFixed(1).replace('.0', '')} .* → ${taken.points.length}$`),
    )
    await expect(figures).toBeVisible()
  })

  await test.step('drops are offered, accepted and refused', async () => {
    await page.keyboard.press('F3')
    await page.getByRole('tab', { name: 'Jumps' }).click()
    await type('Greatest drop', '3.5')
    await page.getByRole('button', { name: 'Accept', exact: true }).first().click()
    await page.getByRole('button', { name: 'Refuse' }).first().click()
    await expectAccessible(page)
    const { links, dismissed } = await savedLevel()
    expect(links).toMatchObject([{ oneWay: true, agents: ['default'] }])
    expect(dismissed).toMatchObject([{ kind: 'jump' }])
  })
})
