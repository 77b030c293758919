/** Who crosses the valley, how long they take, and what goes to the game. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { distance } from '../../shared/base/geometry'
import { loadPathMap, type Route } from '../../shared/runtime'
import type { Desk } from '../day/desk'
import { navpaintIn } from '../harness/command-line'
import { expect } from '../harness/editor'

const timeCell = ({ page }: Desk, from: string, to: string) =>
  page.getByRole('table', { name: 'Travel times' }).getByRole('button', { name: `${from} to ${to}:` })

/** NaN while it is being searched, or if there is no way. */
const secondsIn = async (desk: Desk, from: string, to: string) => Number(await timeCell(desk, from, to).textContent())

export async function addAgents({ page, tab, fill, press, type }: Desk) {
  await tab('Agents')
  await fill('Agent’s name', 'infantry')
  await fill('Wading depth', '1')
  await fill('Climb cost', '2')
  for (const preset of ['Cavalry', 'Boat']) {
    await press('Add from a preset')
    await page.getByRole('menuitem', { name: preset }).click()
  }
  await tab('Costs and speeds')
  await type('Depth of water', '2')
  await type('Speed in forest for cavalry', '0.3')
  await type('Weight of danger for cavalry', '0.05')
  await page.getByRole('checkbox', { name: 'Any slope in road' }).check({ force: true })
  await expect(page.getByRole('row', { name: /^water/ })).toContainText('too deep')
}

export async function askTimes(desk: Desk) {
  const { tab, choose, editor } = desk
  await choose('Agent', 'boat')
  await tab('Travel times')
  await expect.poll(() => secondsIn(desk, 'Lower quay', 'Upper quay')).toBeGreaterThan(0)
  // With the river at half the boat's speed, going up takes three times as long as coming down.
  const ratio =
    (await secondsIn(desk, 'Lower quay', 'Upper quay')) / (await secondsIn(desk, 'Upper quay', 'Lower quay'))
  expect(ratio).toBeGreaterThan(2.5)
  expect(ratio).toBeLessThan(3.1)
  await expect(timeCell(desk, 'Upper quay', 'Village')).toHaveAccessibleName(/no way/)
  await timeCell(desk, 'Upper quay', 'Lower quay').click()
  await desk.expectVerdict('Upper quay to Lower quay', 'passes')
  await editor.screenshot('valley-boat')
  for (const agent of ['cavalry', 'infantry']) {
    await choose('Agent', agent)
    await expect.poll(() => secondsIn(desk, 'North gate', 'Quarry')).toBeGreaterThan(0)
    await timeCell(desk, 'North gate', 'Quarry').click()
  }
  await expect.poll(() => secondsIn(desk, 'Lookout', 'South gate')).toBeGreaterThan(0)
  await timeCell(desk, 'Lookout', 'South gate').click()
  await timeCell(desk, 'Grove', 'East gate').hover()
}

export async function tuneAndPin(desk: Desk) {
  const { editor, page, keys, press, fill, moveTo } = desk
  await press('Shut the drawer')
  await page.getByRole('group', { name: 'Must take' }).getByText('road').click()
  await desk.expectVerdict('Lookout to South gate', 'passes')
  await keys('b', '1')
  await fill('Size', '8')
  await moveTo([14, 11])
  await page.mouse.down()
  await moveTo([26, 11])
  await editor.settled()
  await editor.screenshot('valley-ghost')
  await keys('Escape')
  await page.mouse.up()
  await desk.choose('Agent', 'cavalry')
  const islands = async () => {
    await editor.settled()
    return Number(/(\d+) islands?/.exec((await page.locator('.status-bar').textContent())!.replace(',', ''))![1])
  }
  await expect.poll(islands).toBeGreaterThan(1)
  const smoothed = await islands()
  await desk.tab('Level')
  await fill('Smooth slopes', '0')
  await expect.poll(islands).toBeGreaterThan(10 * smoothed)
  await keys('Control+Z')
  await expect.poll(islands).toBe(smoothed)
}

export async function handOver(desk: Desk) {
  const { places, routes } = await desk.save()
  expect([places.length, routes.length]).toEqual([12, 4])
  const run = (...args: string[]) => navpaintIn(desk.folder, ...args, 'valley.navlevel')
  expect(run('check', '--strict')).toContain('4 of 4 routes passed')
  run('bake', '-o', 'valley.pathmap.json')
  const map = loadPathMap(JSON.parse(readFileSync(join(desk.folder, 'valley.pathmap.json'), 'utf8')))
  const at = (name: string) => map.places.find((place) => place.name === name)!.at
  const [infantry, cavalry] = ['infantry', 'cavalry'].map((agent) =>
    map.findPath({ from: at('North gate'), to: at('Quarry'), agent }),
  )
  const rows = desk.route('North gate to Quarry')
  await expect(rows).toContainText([cavalry, infantry].map(({ seconds }) => `${Number(seconds.toFixed(1))} s`))
  // Both take the bridge. Infantry keeps to the road, and cavalry, which hardly minds the camp, cuts past it.
  const fromCamp = ({ points }: Route) => Math.min(...points.map((point) => distance(point, at('Camp'))))
  for (const { points } of [infantry, cavalry]) expect(points.filter(({ link }) => link)).toHaveLength(2)
  expect(fromCamp(infantry)).toBeGreaterThan(fromCamp(cavalry) + 20)
}
