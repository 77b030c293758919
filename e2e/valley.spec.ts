import { existsSync } from 'node:fs'
import { deskOf, REAL_FILES } from './day/desk'
import { expect, test } from './harness/editor'
import { addAgents, askTimes, handOver, tuneAndPin } from './valley/asking'
import { buildVillage, digRiver, importValley, layRoads, markPlaces, pitchCamp } from './valley/painting'

test.skip(!existsSync(REAL_FILES), 'the real maps in ../shared/data are absent')

const STEPS = [
  importValley,
  digRiver,
  layRoads,
  buildVillage,
  pitchCamp,
  markPlaces,
  addAgents,
  askTimes,
  tuneAndPin,
  handOver,
]

test('an outdoor zone on a real heightmap, through the window alone', async ({ launch, folder }) => {
  test.slow()
  const editor = await launch({ size: [1280, 720] })
  await editor.settled()
  const desk = deskOf(editor, folder, 'valley.navlevel')
  for (const step of STEPS)
    await test.step(step.name, async () => {
      await step(desk)
      await editor.settled()
      await editor.screenshot(`valley-${step.name}`)
    })
  await expect(editor.page).toHaveTitle('valley.navlevel – Navpaint')
})
