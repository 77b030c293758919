import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { drawCells } from '../shared/formats/testing/imported'
import { SAMPLE_FILES, tileLayer, tmx } from '../shared/formats/testing/sample-files'
import { readLevel } from '../shared/level/read'
import { expect, test } from './harness/editor'

const room = (walls: string[], objects = '') =>
  tmx(4, 3, `${tileLayer('Walls', walls)}<objectgroup name="Things">${objects}</objectgroup>`)
const west = (x: number) =>
  room(
    ['2222', '2...', '2222'],
    `<object id="1" name="Gate" type="Door" x="${x}" y="8" width="8" height="8"/>
     <object id="2" name="loot" type="Chest" x="12" y="12"><point/></object>`,
  )
const maps = ['west', 'east'].map((name, at) => ({ fileName: `${name}.tmx`, x: 32 * at, y: 0 }))

test('imports a world with its objects, adds a source to it, and follows each', async ({ launch, folder }) => {
  const path = (name: string) => join(folder, name)
  const files = {
    ...SAMPLE_FILES,
    'a.world': JSON.stringify({ maps }),
    'west.tmx': west(24),
    'east.tmx': room(['2222', '....', '2222']),
    'ponds.csv': 'x,y,width,height,paint\n40,8,8,8,water\n',
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content)
  const editor = await launch({ size: [1280, 720] })
  const { page } = editor
  await editor.settled()
  const saved = async () => {
    await expect(page).toHaveTitle(/^●/)
    await editor.answerDialog(path('a.navlevel'))
    await editor.menu('file.save')
    await expect(page).toHaveTitle('a.navlevel – Navpaint')
    const level = readLevel(readFileSync(path('a.navlevel'), 'utf8'))
    return { ...level, corridor: drawCells(level)[1] }
  }
  const importDialog = async (name: string) => {
    await editor.answerDialog(path(name))
    await editor.menu('file.import')
    return page.getByRole('dialog', { name: `Import ${name}` })
  }

  const world = await importDialog('a.world')
  await expect(world.getByRole('button', { name: 'Paint for Door' })).toHaveText('doors')
  await world.getByRole('button', { name: 'Paint for Chest' }).click()
  await page.getByRole('option', { name: 'places' }).click()
  await expect(world.getByRole('status')).toContainText('1 door · 1 place')
  await world.getByRole('button', { name: 'Import', exact: true }).click()
  expect(await saved()).toMatchObject({ corridor: '#.......', doors: [{ name: 'Gate' }], places: [{ name: 'loot' }] })

  await (await importDialog('ponds.csv')).getByRole('button', { name: 'Add to this level' }).click()
  expect(await saved()).toMatchObject({ corridor: '#....~..', doors: [{ name: 'Gate' }] })
  await page.keyboard.press('Control+Z')
  expect((await saved()).corridor).toBe('#.......')
  await page.keyboard.press('Control+Shift+Z')
  expect((await saved()).corridor).toBe('#....~..')

  writeFileSync(path('ponds.csv'), files['ponds.csv'].replace('40', '48'))
  expect((await saved()).corridor).toBe('#.....~.')
  writeFileSync(path('west.tmx'), west(16))
  expect((await saved()).doors).toMatchObject([{ shape: { x: 16 } }])

  await editor.menu('file.detachSource')
  await page.getByRole('button', { name: 'ponds.csv' }).click()
  const { floors, corridor } = await saved()
  expect([floors[0].source?.file, floors[0].addedSources, corridor]).toEqual(['a.world', undefined, '#.....~.'])
})
