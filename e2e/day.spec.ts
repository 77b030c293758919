import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { blockOut, importDesert, letTheCartIn, tuneCosts } from './day/blocking-out'
import { deskOf, REAL_FILES } from './day/desk'
import { changeTheSource, mergeAndBake, undoTwentySteps } from './day/handing-over'
import { addGateAndDrop, findPocketAndLeak, followTheGame, playTwoTeams } from './day/testing'
import { navpaintIn } from './harness/command-line'
import { expect, test } from './harness/editor'

test.skip(!existsSync(REAL_FILES), 'the real maps in ../shared/data are absent')

const size: [number, number] = [1280, 720]

const DAY = [
  importDesert,
  blockOut,
  letTheCartIn,
  tuneCosts,
  addGateAndDrop,
  findPocketAndLeak,
  playTwoTeams,
  followTheGame,
  undoTwentySteps,
  changeTheSource,
  mergeAndBake,
]

test('a designer’s day on a Tiled map', async ({ launch, folder }) => {
  test.slow()
  const editor = await launch({ size })
  await editor.settled()
  const desk = deskOf(editor, folder, 'desert.navlevel')
  for (const step of DAY) await test.step(step.name, () => step(desk))
})

test('a short day on Mount Fuji at 2048 × 2048 ends in a crash, and the work comes back', async ({
  launch,
  folder,
}) => {
  test.slow()
  const editor = await launch({ size })
  await editor.settled()
  const desk = deskOf(editor, folder, 'fuji.navlevel')
  const { page } = editor

  await editor.answerDialog(join(REAL_FILES, 'heightmaps/unrealheightmap/mt_fuji_regular.png'))
  await desk.keys('Control+I')
  await desk.choose('Image holds', 'Heights')
  await expect(desk.field('White is at')).toBeVisible()
  const fields = { Width: 2048, Height: 2048, 'Cell size': 1, 'White is at': 3000 }
  for (const [label, value] of Object.entries(fields)) await desk.type(label, String(value))
  await expect(page.getByRole('dialog')).toContainText(/2048 × 2048 cells · ground from about 2[56]\d\d\S* to 3000/)
  await editor.screenshot('day-fuji-import')
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click()
  await expect(page).toHaveTitle(/mt_fuji/)

  await desk.addRoute('pilgrims', [4, 34], [14, 34])
  await desk.expectVerdict('pilgrims', 'passes')
  await desk.save()
  await desk.keys('b')
  await desk.fill('Size', '16')
  await desk.drag([9, 32], [9, 36])
  await desk.moveTo([20, 36])
  await page.mouse.down()
  await desk.moveTo([30, 36])
  const recovery = join(folder, 'profile/recovery')
  const copies = () => (existsSync(recovery) ? readdirSync(recovery) : []).filter((name) => name.endsWith('.json'))
  const kept = () => copies().map((name) => readFileSync(join(recovery, name), 'utf8'))
  await expect.poll(() => kept().join()).toMatch(/\[15[34]\d/)
  await editor.kill()

  const again = deskOf(await launch({ size }), folder, 'fuji.navlevel')
  await again.press('Recover')
  await again.expectVerdict('pilgrims', 'passes')
  await again.expectPaint([9, 34], 'barrier')
  await again.expectPaint([25, 36], 'barrier')
  await again.editor.screenshot('day-fuji')
  await again.save()
  const { cost, length } = JSON.parse(
    navpaintIn(folder, 'route', 'fuji.navlevel', '--from', '205,1741', '--to', '717,1741', '--json'),
  )
  // Straight across it would be 512.
  expect(Math.min(cost, length)).toBeGreaterThan(540)
})
