import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, PROJECT, test } from './harness/editor'
import { levelAt, paintWall } from './harness/levels'

const ARENA = join(PROJECT, '../shared/data/movingai/arena.map')

const GAME = `
import { readFileSync } from 'node:fs'
import { loadPathMap } from 'navpaint/runtime'
const [file, query] = process.argv.slice(1)
console.log(JSON.stringify(loadPathMap(JSON.parse(readFileSync(file, 'utf8'))).findPath(JSON.parse(query))))
`

test('open a map, place a route, paint across it, save and export: the game finds the same points', async ({
  folder,
  launch,
}) => {
  test.skip(!existsSync(ARENA), 'needs ../shared/data')
  const [map, saved, exported] = ['arena.map', 'arena.navlevel', 'arena.pathmap.json'].map((name) => join(folder, name))
  cpSync(ARENA, map)
  const editor = await launch({ file: map, size: [1280, 800] })
  const { page } = editor
  const figures = page.getByText(/^cost [\d.]+ · length/).first()
  const shownCost = async () => Number((await figures.textContent())!.split(' ')[1])

  await page.keyboard.press('t')
  await editor.drag([
    [0.25, 0.5],
    [0.75, 0.5],
  ])
  await editor.settled()
  const open = await shownCost()

  await paintWall(editor)
  await editor.settled()
  const walled = await shownCost()
  expect(walled).toBeGreaterThan(open)

  // The route follows while the button is still down.
  await page.keyboard.press('3')
  await editor.drag(
    [
      [0.35, 0.02],
      [0.35, 0.98],
    ],
    { release: false },
  )
  await expect.poll(shownCost).toBeGreaterThan(walled)
  await page.mouse.up()
  await editor.settled()
  await editor.screenshot('whole-job')

  await editor.answerDialog(saved)
  await page.keyboard.press('Control+S')
  await expect(page).toHaveTitle('arena.navlevel – Navpaint')
  expect(readFileSync(map)).toEqual(readFileSync(ARENA))
  await editor.answerDialog(exported)
  await page.keyboard.press('Control+E')
  await expect(page.getByText('Exported arena.pathmap.json')).toBeVisible()

  const [{ id, from, to }] = levelAt(saved).routes
  const script = ['--input-type=module', '--eval', GAME, exported, JSON.stringify({ from, to })]
  const inGame = JSON.parse(execFileSync(process.execPath, script, { cwd: PROJECT, encoding: 'utf8' }))
  const inEditor = await page.evaluate(
    `navpaint.request('query', { name: 'routes', params: { ids: ['${id}'] } }).then(({ value }) => value.result[0].route.points)`,
  )
  expect(inGame.points.length).toBeGreaterThan(2)
  expect(inGame.points).toEqual(inEditor)
  expect(inGame.cost).toBeCloseTo(await shownCost(), 0)
})
