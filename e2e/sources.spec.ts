import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { drawCells, imported } from '../shared/formats/testing/imported'
import {
  ldtkLevel,
  ldtkProject,
  SAMPLE_FILES,
  tileLayer,
  tmx,
  type Files,
} from '../shared/formats/testing/sample-files'
import { writeLevel } from '../shared/level/write'
import { expectAccessible } from './harness/accessibility'
import { expect, test } from './harness/editor'
import { paintWall, writeYard } from './harness/levels'
import { yardOf } from './harness/yard'

/** Writes the files, and the level that the first one makes. */
function writeImport(folder: string, files: Files): string {
  for (const [name, content] of Object.entries({ ...SAMPLE_FILES, ...files }))
    writeFileSync(join(folder, name), content)
  writeFileSync(join(folder, 'a.navlevel'), writeLevel(imported(Object.keys(files)[0], files).level))
  return join(folder, 'a.navlevel')
}

const walls = (row: string) => tmx(4, 1, tileLayer('Walls', [row]))

test('a map that has moved is a standing warning until it is located', async ({ launch, folder }) => {
  const file = writeImport(folder, { 'a.tmx': walls('1...') })
  renameSync(join(folder, 'a.tmx'), join(folder, 'b.tmx'))
  writeFileSync(join(folder, 'b.tmx'), walls('..1.'))
  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)
  const sources = page.getByRole('list', { name: 'Sources' })
  await expect(sources).toContainText('a.tmx: no such file')
  await expect(page.getByRole('tab', { name: /Problems/ })).toHaveText('Problems1')
  await expectAccessible(page, '.work-area')
  await editor.screenshot('source-missing')
  await yard.tab('Level')
  await yard.type('Floor name', 'street')
  await editor.settled()
  await editor.answerDialog(join(folder, 'b.tmx'))
  await yard.tap(sources.getByRole('button', { name: 'Locate…' }))
  await expect(sources).toBeHidden()
  const level = await yard.saved()
  expect(drawCells(level)).toEqual(['..#.'])
  expect(level.floors[0]).toMatchObject({ source: { file: 'b.tmx' }, background: { file: 'b.tmx' } })
})

test('undo past a new mapping shows the source as it is now', async ({ launch, folder }) => {
  const file = writeImport(folder, { 'a.tmx': walls('1...') })
  const editor = await launch({ file })
  const yard = yardOf(editor, file)
  const notice = editor.page.getByText('now match their source')
  await editor.menu('file.changeMapping')
  await yard.choose('Paint for Walls', 'water')
  await yard.press('Apply')
  await yard.press('Dismiss')
  writeFileSync(join(folder, 'a.tmx'), walls('...1'))
  await expect(notice).toBeVisible()
  expect(drawCells(await yard.saved())).toEqual(['...~'])
  await yard.keys('Control+Z')
  expect(drawCells(await yard.saved())).toEqual(['...#'])
})

test('an LDtk level that was renamed can be chosen again', async ({ launch, folder }) => {
  const project = (name: string, values: number[]) =>
    ldtkProject({ levels: [ldtkLevel(name, values), ldtkLevel('Other', [0, 0, 0, 0, 0, 0])] })
  const file = writeImport(folder, { 'a.ldtk': project('Cave', [1, 0, 0, 0, 0, 0]) })
  const editor = await launch({ file })
  const yard = yardOf(editor, file)
  writeFileSync(join(folder, 'a.ldtk'), project('Grotto', [0, 1, 0, 0, 0, 0]))
  await yard.tab('Problems')
  await yard.press('Choose level…')
  await yard.press('Follow it')
  await expect(editor.page.getByRole('list', { name: 'Sources' })).toBeHidden()
  expect(drawCells(await yard.saved())[0]).toBe('.#.')
})

test('a level and its recovery copy open without their heightmap, and it can be located', async ({
  launch,
  folder,
}) => {
  const [ramp, moved] = [join(folder, 'ramp.pgm'), join(folder, 'art/ramp.pgm')]
  writeFileSync(ramp, Buffer.from([...Buffer.from('P5 2 2 255\n'), 0, 255, 0, 255]))
  const floors = [{ id: 'terrain', heightmap: { file: 'ramp.pgm', min: 0, max: 30 } }]
  const routes = [{ id: 'up', from: { x: 2.5, y: 2.5 }, to: { x: 14.5, y: 2.5 } }]
  const file = writeYard(folder, { floors, routes })
  const first = await launch({ file })
  await paintWall(first)
  await expect(first.page).toHaveTitle(/^●/)
  first.app.process().kill('SIGTERM')
  await first.exited
  mkdirSync(join(folder, 'art'))
  renameSync(ramp, moved)

  const editor = await launch({ file })
  const { page } = editor
  const yard = yardOf(editor, file)
  await expect(page.getByRole('alertdialog')).toContainText('The heightmap of floor "terrain": ramp.pgm: no such file')
  await editor.screenshot('heightmap-missing')
  await yard.press('Open without it')
  await yard.keys('Control+E')
  await expect(page.getByRole('alertdialog')).toContainText('could not be exported')
  await yard.press('OK')

  await yard.press('Recover')
  await editor.answerDialog(moved)
  await yard.tap(page.getByRole('alertdialog').getByRole('button', { name: 'Locate…' }))
  await yard.tab('Routes')
  await expect(yard.routes).toContainText('cost 15 ')
  expect((await yard.saved()).floors[0]).toMatchObject({
    heightmap: { file: 'art/ramp.pgm', max: 30 },
    layers: [{ shapes: [{ paint: 'barrier' }] }],
  })
})

test('a misspelt field is a warning, with an offer to mend it', async ({ launch, folder }) => {
  const file = writeYard(folder, { agents: [{ id: 'ant', raduis: 3, faction: 'red' }] })
  const editor = await launch({ file })
  const yard = yardOf(editor, file)
  await yard.tab('Problems')
  await yard.press('Rename it radius')
  await yard.saved()
  const [agent] = JSON.parse(readFileSync(file, 'utf8')).agents
  expect([agent.radius, agent.raduis, agent.faction]).toEqual([3, undefined, 'red'])
})
