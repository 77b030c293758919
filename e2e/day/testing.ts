/** The afternoon: the level is searched for faults, and played. */
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '../harness/editor'
import { clickLevel, playWebGame } from '../harness/web-game'
import type { Desk } from './desk'

export async function addGateAndDrop({ page, keys, drag, typeName, route }: Desk) {
  await keys('d')
  await drag([26, 21], [27, 24])
  await keys('F2')
  await typeName('gate')
  await keys('l')
  await drag([33.5, 27.5], [33.5, 31.5])
  await page.getByText('One way', { exact: true }).click()
  await expect(route('to-the-fort')).toContainText('Door "gate" is closed')
}

export async function findPocketAndLeak(desk: Desk) {
  const { editor, page, keys, drag, click, tab, press, fill, expectPaint } = desk
  await keys('r', '2')
  await drag([2, 28], [6, 31])
  await press('Put it on top')
  await keys('e')
  await fill('Size', '1')
  await desk.holding('Control', () => click([35.5, 19.5]))

  await tab('Problems')
  const problems = page.getByRole('tabpanel', { name: 'Problems' })
  await expect(problems).toContainText('A sealed pocket')
  await editor.screenshot('day-problems')
  await press('Fill with barrier')
  await expectPaint([4.5, 29.5], 'barrier')
  await problems.getByRole('button', { name: /may be a leak.*1136, / }).click()
  // The leak is now in the middle of the canvas.
  await keys('b', '1', ']')
  await click([20, 20])
  await expect(problems).not.toContainText('1136, ')
  await press('Shut the drawer')
  await keys('f')
}

export async function playTwoTeams({ editor, page, keys, drag, click, press, fill, choose, expectPaint }: Desk) {
  await keys('d')
  await click([26.5, 22.5])
  await keys('a')
  for (const [team, from, to] of [
    ['blue', 22.5, 35.5],
    ['red', 29.5, 10.5],
  ] as const) {
    for (const y of [21, 23, 25, 27]) {
      await drag([from, y], [to, y])
      if (y === 21) await fill('Team', team)
    }
  }
  await keys('F5')
  await choose('Speed', '8×')
  await page.getByText('Traffic', { exact: true }).click()
  await expect(page.getByRole('list', { name: 'Events' })).toContainText('attacks')
  await editor.screenshot('day-playtest')
  await press('Eraser')
  await drag([26.5, 24.5], [26.5, 26.5])
  await keys('Shift+F5')
  await page.getByText('Traffic', { exact: true }).click()
  await expectPaint([26.5, 25.5], 'ground')
}

export async function followTheGame({ editor, page, folder, keys, moveTo }: Desk) {
  mkdirSync(join(folder, 'game'))
  await editor.answerDialog(join(folder, 'game/level.pathmap.json'))
  await keys('Control+E')
  await expect(page.getByText(/level\.pathmap\.json/)).toBeVisible()
  const logged = await playWebGame(folder, async (game) => {
    await expect(game.getByLabel('Agent')).toHaveValue('soldier')
    await clickLevel(game, { width: 40, height: 40 }, 19.5, 22.5)
    await expect(game.getByRole('status')).toHaveText('Arrived.')
    return game.getByRole('listitem').first().innerText()
  })
  await keys('Control+G')
  await page.getByRole('textbox', { name: 'Position' }).fill(logged)
  await keys('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  // The squad jostles its leader, so where it stops depends on the frames. Tiles are 32 wide.
  const [x, y] = logged.split(',').map(parseFloat)
  expect(Math.hypot(x - 19.5 * 32, y - 22.5 * 32)).toBeLessThan(32)
  await moveTo([20, 20])
  const offLogged = async () => {
    const [shownX, shownY] = (await page.locator('.status-pointer').innerText()).split(',').map(parseFloat)
    return Math.hypot(shownX - x, shownY - y)
  }
  await expect.poll(offLogged).toBeLessThan(3)
  await keys('f')
}
