import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parsePlace } from '../../renderer/features/camera/parse-place'
import { createLevel } from '../../shared/level/create'
import { writeLevel } from '../../shared/level/write'
import { navpaintIn } from '../harness/command-line'
import { expect, PROJECT, test } from '../harness/editor'
import { clickLevel, dragLevel, playWebGame } from '../harness/web-game'
import { takePicture } from '../manual/picture'

/** A wall down the middle with a gate in it, and a ladder to a loft beyond. */
const KEEP = createLevel({
  origin: { x: -100, y: 50 },
  width: 20,
  height: 10,
  agents: [{ id: 'runner', radius: 0.3, speed: 12 }],
  floors: [
    {
      id: 'yard',
      layers: [
        {
          id: 'wall',
          shapes: [{ type: 'rect', paint: 'barrier', x: -86, y: 50, width: 1, height: 8 }],
        },
      ],
    },
    { id: 'the <b>loft', elevation: 3 },
  ],
  doors: [{ id: 'gate', open: false, shape: { type: 'rect', x: -86, y: 58, width: 1, height: 2 } }],
  links: [{ id: 'ladder', from: { x: -82, y: 51 }, to: { x: -82, y: 52, floor: 'the <b>loft' } }],
})

test('the web game selects units, orders them about, builds and drops a threat, on any path map', async ({
  folder,
}) => {
  const game = join(folder, 'game')
  mkdirSync(game)
  writeFileSync(join(folder, 'keep.navlevel'), writeLevel(KEEP))
  navpaintIn(folder, 'bake', join(PROJECT, 'resources/samples/island.navlevel'), '-o', 'game/level.pathmap.json')
  navpaintIn(folder, 'bake', 'keep.navlevel', '-o', 'keep.pathmap.json')

  await playWebGame(folder, async (page) => {
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    const status = page.getByRole('status')
    const lastPlace = async () => parsePlace(await page.getByRole('listitem').first().innerText(), KEEP)
    const near = (x: number, y: number, floor: string) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0), floor })

    await test.step('it starts on the map beside it', async () => {
      await expect(page.getByLabel('Agent')).toHaveValue('soldier')
      const island = { width: 160, height: 104 }
      await expect(status).toHaveText('24 units are ready.')
      await page.getByLabel('building').check()
      for (const x of [36, 38, 47]) await clickLevel(page, island, x, 70)
      await page.getByLabel('Drop the threat').check()
      await clickLevel(page, island, 57, 72)
      await page.getByLabel('Send the selected').check()
      await clickLevel(page, island, 100, 70)
      await expect(status).toHaveText('24 on their way.')
      await page.waitForTimeout(3500)
      await takePicture(page, 'web-game')
    })

    await test.step('a file that is no path map is named', async () => {
      await page.getByLabel('Open a path map').setInputFiles(join(folder, 'keep.navlevel'))
      await expect(status).toContainText(/keep\.navlevel: .*path map/)
      await expect(page.getByLabel('Agent')).toHaveValue('soldier')
    })

    await test.step('on a dropped map, a closed gate stops the character and an open one does not', async () => {
      const session = await page.context().newCDPSession(page)
      const data = { items: [], files: [join(folder, 'keep.pathmap.json')], dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
      }
      await expect(page.getByLabel('Agent')).toHaveValue('runner')
      await dragLevel(page, KEEP, [9.8, 4.8], [10.1, 5.1])
      await expect(status).toHaveText('1 selected.')
      await clickLevel(page, KEEP, 18, 4.5)
      await expect(status).toHaveText('This is as near as it gets.')
      expect(await lastPlace()).toEqual(near(-86.5, 54.5, 'yard'))
      await page.getByLabel('gate').check()
      await expect(status).toHaveText('Arrived.')
      expect(await lastPlace()).toEqual(near(-82, 54.5, 'yard'))
    })

    await test.step('a building in the gateway shuts the way until it is pulled down', async () => {
      const use = async (tool: string, x: number, y: number) => {
        await page.getByLabel(tool).check()
        await clickLevel(page, KEEP, x, y)
      }
      await use('building', 14.5, 9)
      await expect(status).toHaveText('Built.')
      await use('Send the selected', 2, 9)
      await expect(status).toHaveText('This is as near as it gets.')
      await use('building', 14.5, 9)
      await expect.poll(lastPlace).toEqual(near(-98, 59, 'yard'))
      await page.getByLabel('Send the selected').check()
    })

    await test.step('it climbs to another floor', async () => {
      await page.getByLabel('Floor').selectOption('the <b>loft')
      await clickLevel(page, KEEP, 3, 7)
      await expect.poll(lastPlace).toEqual(near(-97, 57, 'the <b>loft'))
    })

    await test.step('the file chooser opens a map too', async () => {
      await page.getByLabel('Open a path map').setInputFiles(join(game, 'level.pathmap.json'))
      await expect(page.getByLabel('Agent')).toHaveValue('soldier')
    })
    expect(errors).toEqual([])
  })
})
