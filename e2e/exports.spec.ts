import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ldtkLevel, ldtkProject, SAMPLE_FILES } from '../shared/formats/testing/sample-files'
import { expectAccessible } from './harness/accessibility'
import { expect, test } from './harness/editor'
import { levelAt, writeYard } from './harness/levels'
import { yardOf } from './harness/yard'

const textOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '')

test('a level has a list of exports, each with its switch, and they follow renames', async ({ launch, folder }) => {
  const file = writeYard(folder, { agents: [{ id: 'ant' }, { id: 'bee' }] })
  const [pathMap, mesh] = ['yard.pathmap.json', 'mesh.v2.obj'].map((name) => join(folder, name))
  const editor = await launch({ file, size: [1280, 720] })
  const { page } = editor
  const yard = yardOf(editor, file)
  const chooseFormat = async (name: RegExp) => {
    await editor.menu('file.export')
    await yard.tap(page.locator('.choice').filter({ hasText: name }))
  }

  await editor.answerDialog(pathMap)
  await editor.menu('file.exportOnSave')
  await expect.poll(() => editor.isChecked('file.exportOnSave')).toBe(true)

  await chooseFormat(/OBJ/)
  await yard.choose('Axes', 'Unity 3D')
  await yard.press('Cancel')
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')

  await editor.answerDialog(join(folder, 'mesh.v2'))
  await chooseFormat(/OBJ/)
  await yard.tap(page.getByRole('dialog').getByRole('button', { name: 'Export…' }))
  await expect.poll(() => textOf(mesh)).toContain('"ant"')
  await expect(page.getByText('Exported mesh.v2.obj')).toBeVisible()
  await yard.keys('Escape')

  await editor.menu('file.export')
  const rows = page.getByRole('dialog').getByRole('listitem')
  await expect(rows).toHaveText([/mesh\.v2\.obj.*ant/, /yard\.pathmap\.json/])
  await yard.tap(rows.first().getByText('On save'))
  await expect(rows.getByRole('switch', { checked: true })).toHaveCount(2)
  await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 0.99 })
  await expectAccessible(page, '.modal')
  await editor.screenshot('export-list')
  await yard.keys('Escape')

  await yard.tab('Agents')
  await yard.type('Agent’s name', 'emmet')
  await yard.saved()
  for (const path of [pathMap, mesh]) await expect.poll(() => textOf(path)).toContain('"emmet"')

  await test.step('also a rename that was never saved', async () => {
    await yard.tap(page.getByRole('row', { name: 'bee' }))
    await yard.type('Agent’s name', 'drone')
    await yard.tap(page.getByRole('row', { name: 'emmet' }))
    await yard.type('Agent’s name', 'bee')
    await editor.menu('file.revert')
    await yard.press('Reload')
    await expect(page.getByRole('row', { name: 'emmet' })).toBeVisible()
    rmSync(mesh)
    await yard.keys('Control+E')
    await expect.poll(() => textOf(mesh)).toContain('"emmet"')
  })

  await test.step('Detour’s two files are written, and again', async () => {
    const [tiles, filter] = ['yard.detour', 'yard.detour.json'].map((name) => join(folder, name))
    await editor.answerDialog(tiles)
    await chooseFormat(/Detour/)
    await editor.screenshot('export-detour')
    await yard.tap(page.getByRole('dialog').getByRole('button', { name: 'Export…' }))
    await expect(page.getByText('Exported yard.detour')).toBeVisible()
    await yard.keys('Escape')
    for (const path of [tiles, filter]) rmSync(path)
    await yard.keys('Control+E')
    await expect.poll(() => [existsSync(tiles), textOf(filter).includes('includeFlags')]).toEqual([true, true])
  })

  await editor.answerDialog(join(folder, 'deep.v2'))
  await editor.menu('file.saveAs')
  await expect(page).toHaveTitle('deep.v2.navlevel – Navpaint')
})

test('each level of an LDtk project has exports of its own', async ({ launch, folder }) => {
  const levels = [ldtkLevel('Cave', [1, 0, 0, 0, 0, 0]), ldtkLevel('Hall', [0, 0, 1, 0, 0, 0])]
  const project = join(folder, 'game.ldtk')
  writeFileSync(project, ldtkProject({ levels }))
  writeFileSync(join(folder, 'tiles.png'), SAMPLE_FILES['tiles.png'])
  const editor = await launch({ file: project })
  const yard = yardOf(editor, project)
  const exportTo = async (name: string) => {
    await editor.answerDialog(join(folder, name))
    await yard.keys('Control+E')
    await expect.poll(() => textOf(join(folder, name))).not.toBe('')
    return textOf(join(folder, name))
  }
  const cave = await exportTo('cave.json')
  await editor.answerDialog(project)
  await editor.menu('file.import')
  await yard.choose('Level', 'Hall')
  await yard.tap(editor.page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }))
  await expect(editor.page.getByRole('dialog')).toBeHidden()
  expect(await exportTo('hall.json')).not.toBe(cave)
  expect(textOf(join(folder, 'cave.json'))).toBe(cave)
})

test('a level whose file is gone is not closed unasked', async ({ launch, folder }) => {
  const file = writeYard(folder)
  const editor = await launch({ file })
  const { page } = editor
  renameSync(file, `${file}.away`)
  await expect(page).toHaveTitle(/^●/)
  renameSync(`${file}.away`, file)
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')
  rmSync(file)
  await editor.closeWindow()
  await expect(page.getByRole('alertdialog')).toContainText('moved or deleted')
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter').catch(() => undefined)
  await editor.exited
  expect(levelAt(file).width).toBe(40)
})

test('an editor that is interrupted during an export leaves no part of it', async ({ launch, folder }) => {
  const file = writeYard(folder, { width: 2000, height: 2000 })
  const editor = await launch({ file })
  await editor.answerDialog(join(folder, 'yard.navgraph.json'))
  await editor.menu('file.export')
  await editor.page
    .locator('.choice')
    .filter({ hasText: /navgraph\.json/ })
    .click()
  await editor.page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click()
  await expect.poll(() => readdirSync(folder).join(), { intervals: [10] }).toContain('.tmp')
  editor.app.process().kill('SIGINT')
  await editor.exited
  expect(readdirSync(folder).sort()).toEqual(['profile', 'yard.navlevel'])
})

test('any id is safe, and the file holds what the window does after a message that failed', async ({
  launch,
  folder,
}) => {
  const file = writeYard(folder, { agents: [{ id: 'ant', costs: { water: 4 } }] })
  const editor = await launch({ file })
  const yard = yardOf(editor, file)
  const savedCosts = async () => Object.entries((await yard.saved()).agents[0].costs)

  for (const id of ['constructor', '__proto__']) {
    await yard.type('Name of water', id)
    expect(await savedCosts()).toEqual([[id, 4]])
    await yard.keys('Control+Z')
    expect(await savedCosts()).toEqual([['water', 4]])
  }

  const failures = await editor.app.evaluateHandle(() => {
    const failures = { count: 0 }
    const { fromEntries } = Object
    // Applying a patch ends in this call.
    Object.fromEntries = (entries: [string, unknown][]) => {
      if (!Array.isArray(entries) || !entries.some(([, value]) => value === '__proto__')) return fromEntries(entries)
      Object.fromEntries = fromEntries
      throw new Error(`failure ${++failures.count}`)
    }
    return failures
  })
  await yard.type('Name of water', '__proto__')
  await yard.type('Cost of mud', '8')
  const { areas, agents } = await yard.saved()
  expect(await failures.jsonValue()).toEqual({ count: 1 })
  expect([areas[1].id, areas[3].cost, Object.entries(agents[0].costs)]).toEqual(['__proto__', 8, [['__proto__', 4]]])
  await editor.menu('file.revert')
  await yard.tab('Costs and speeds')
  await expect(yard.field(`Cost of __proto__ for ${agents[0].id}`)).toHaveValue('4')
})
