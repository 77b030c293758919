/** docs/tutorial.md, step by step. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../harness/editor'
import { yardOf } from '../harness/yard'
import { codeOf, installPackage, runScript, runShell } from './pages'
import { takePicture } from './picture'

const PAGE = 'docs/tutorial.md'

test('the tutorial leads from a blank level to a route in a game', async ({ folder, launch }) => {
  const file = join(folder, 'ford.navlevel')
  const editor = await launch({ size: [1280, 800] })
  const { page } = editor
  const yard = yardOf(editor, file)
  const areasCrossed = page.getByRole('table', { name: 'Cost by area' })
  const picture = async (name: string) => {
    await page.mouse.move(640, 795)
    await editor.settled()
    await takePicture(page, `tutorial-${name}`)
  }

  await test.step('a level and a route', async () => {
    await yard.keys('Control+N')
    await yard.field('Name').fill('Ford')
    await yard.field('Width').fill('40')
    await yard.field('Height').fill('30')
    await yard.keys('Tab')
    await yard.press('Create')
    await expect(page).toHaveTitle(/Ford/)
    await yard.keys('t')
    await yard.drag([3.5, 20.5], [36.5, 20.5])
    await expect(yard.routes).toContainText(/cost 33\S* · length 33/)
  })

  await test.step('a river and a bridge', async () => {
    await yard.keys('Shift+S', 'r', '3')
    await yard.drag([11, 0], [17, 30])
    await expect(yard.routes).toContainText(/cost 37\.[23]/)
    await yard.keys('4')
    await yard.drag([9, 6], [19, 9])
    await editor.settled()
    await expect(areasCrossed).toContainText('water')
    await yard.type('Cost of water', '4')
    await expect(areasCrossed).toContainText('road')
    await expect(areasCrossed).not.toContainText('water')
    await picture('bridge')
  })

  await test.step('a wall, and a cart that does not fit', async () => {
    await yard.keys('1')
    await yard.drag([26, 0], [28, 14])
    await yard.drag([26, 15], [28, 30])
    await yard.tab('Agents')
    await yard.press('Add agent')
    await yard.type('Agent’s name', 'cart')
    await yard.type('Radius', '0.8')
    await yard.keys('t')
    await yard.drag([4, 4], [36, 6])
    await expect(yard.routes).toContainText('This gap is 1.0 wide; cart needs 1.6')
    await picture('gap')
    await yard.keys('e')
    await yard.drag([25, 15], [29, 15])
    await yard.drag([25, 14], [29, 14])
    await expect(yard.routes.getByRole('img', { name: 'passes' })).toHaveCount(2)
  })

  await test.step('a gate', async () => {
    await yard.keys('d')
    await yard.drag([26, 12], [28, 17])
    await expect(yard.routes).toContainText(/Door ".+" is closed/)
    await yard.click([27, 13])
    await expect(yard.routes.getByRole('img', { name: 'passes' })).toHaveCount(2)
  })

  await test.step('a route test', async () => {
    await yard.routes.getByRole('row').first().click()
    await page.getByRole('group', { name: 'Must avoid' }).getByText('water').click()
    await yard.tab('Areas')
    await yard.type('Cost of water', '1')
    await expect(yard.routes).toContainText('through "water", which it should avoid')
    await yard.keys('Control+Z')
    await expect(yard.routes.getByRole('img', { name: 'passes' })).toHaveCount(2)
  })

  await test.step('a playtest', async () => {
    await yard.keys('a')
    await yard.drag([6, 8], [34, 25])
    await yard.keys('F5')
    await expect(page.getByRole('timer')).toHaveText(/^([3-9]|\d\d+)\./)
    await picture('playtest')
    await yard.choose('Speed', '8×')
    await expect(page.getByRole('list', { name: 'Events' })).toContainText('arrived')
    await yard.keys('Shift+F5')
  })

  await test.step('into the game', async () => {
    for (const [key, path] of [
      ['Control+S', file],
      ['Control+E', join(folder, 'ford.pathmap.json')],
    ]) {
      await editor.answerDialog(path)
      await yard.keys(key)
      await expect.poll(() => existsSync(path)).toBe(true)
    }
    installPackage(folder)
    const [status, cost] = runScript(folder, codeOf(PAGE, 'js')[0]).split(' ')
    expect(status).toBe('found')
    await yard.tab('Routes')
    await expect(yard.routes.getByRole('row').first()).toContainText(`cost ${Math.floor(Number(cost))}`)
    expect(runShell(folder, codeOf(PAGE, 'sh').join(''))).toMatch(/2 of 2/)
  })

  await test.step('danger, a current and travel times', async () => {
    await yard.keys('n')
    for (const [name, at] of [
      ['Farm', [4, 26]],
      ['Mill', [22, 26]],
      ['Market', [35, 12]],
    ] as const) {
      await yard.click(at)
      await expect(yard.field('Name')).toBeFocused()
      await yard.type('Name', name)
    }
    await yard.keys('o', 'y')
    await yard.drag([20, 16], [23, 19])
    await yard.keys('w')
    await yard.type('Size', '6')
    await yard.holding('Shift', () => yard.drag([14, 9], [14, 30]))
    await yard.tab('Travel times')
    const cell = page.getByRole('button', { name: /^Farm to Market: [\d.]+ s/ })
    await cell.click()
    await expect(yard.routes.getByRole('img', { name: 'passes' })).toHaveCount(3)
    await picture('times')
  })
})
