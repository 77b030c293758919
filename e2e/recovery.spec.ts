import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness/editor'
import { paintWall, shapesAt, writeYard } from './harness/levels'

test('a killed app offers its work at the next start, with the unfinished stroke', async ({ folder, launch }) => {
  const yard = writeYard(folder)
  const untouched = readFileSync(yard, 'utf8')
  const recovery = join(folder, 'profile/recovery')
  const copies = () =>
    (existsSync(recovery) ? readdirSync(recovery) : [])
      .filter((name) => name.endsWith('.json'))
      .map((name) => readFileSync(join(recovery, name), 'utf8'))

  const editor = await launch({ file: yard })
  await paintWall(editor)
  await editor.drag(
    [
      [0.3, 0.4],
      [0.4, 0.6],
    ],
    { release: false },
  )
  await expect
    .poll(
      () =>
        copies()
          .join()
          .match(/"stroke"/g)?.length,
    )
    .toBe(2)
  await editor.kill()

  const again = await launch()
  const { page } = again
  await expect(page.getByRole('alert')).toContainText('Unsaved work on yard')
  await again.screenshot('recovery')
  await page.getByRole('button', { name: 'Recover' }).click()
  await expect(page).toHaveTitle('● yard.navlevel – Navpaint')
  expect(readFileSync(yard, 'utf8')).toBe(untouched)
  expect(copies()).toHaveLength(1)
  await page.keyboard.press('Control+S')
  await expect(page).toHaveTitle('yard.navlevel – Navpaint')
  expect(shapesAt(yard).map(({ type }) => type)).toEqual(['stroke', 'stroke'])
  expect(copies()).toEqual([])
})

test('a killed worker, and a page that is loaded again, lose nothing', async ({ folder, launch }) => {
  const yard = writeYard(folder)
  const editor = await launch({ file: yard })
  const { page, app } = editor
  const counts = page.getByRole('contentinfo').getByText(/nodes/)
  await paintWall(editor)
  await editor.settled()
  const withWall = (await counts.textContent())!
  expect(withWall).not.toContain('1,200 nodes')
  await page.keyboard.press('Control+Z')
  await expect(counts).toContainText('1,200 nodes')

  // Ends the worker just as it answers for the next edit, and loses that answer.
  const kills = await app.evaluateHandle(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const { emit } = prototype
    const kills = { count: 0 }
    prototype.emit = function (event, message) {
      if (event !== 'message' || !message.value?.nodes || kills.count > 0) return emit.call(this, event, message)
      kills.count++
      void this.terminate()
    }
    return kills
  })
  await page.keyboard.press('Control+Shift+Z')
  await expect(counts).toHaveText(withWall)
  await editor.settled()
  expect(await kills.jsonValue()).toEqual({ count: 1 })

  await page.reload()
  await expect(page).toHaveTitle('● yard.navlevel – Navpaint')
  await expect(counts).toHaveText(withWall)
})

test('a fault in a panel shows a way on, and keeps the work and its history', async ({ folder, launch }) => {
  const yard = writeYard(folder)
  const editor = await launch({ file: yard })
  const { page } = editor
  await paintWall(editor)
  await page.getByRole('tab', { name: 'Agents' }).hover()
  const toFixed = await page.evaluateHandle(() => {
    const kept = Number.prototype.toFixed
    Number.prototype.toFixed = () => {
      throw new Error('no digits')
    }
    return kept
  })
  await page.getByRole('tab', { name: 'Playtest' }).click()
  await expect(page.getByRole('alert')).toContainText('The window ran into a faultError: no digits')
  await editor.screenshot('fault')
  await page.evaluate((kept) => void (Number.prototype.toFixed = kept), toFixed)
  expect(editor.errors.splice(0).filter((error) => !error.includes('no digits'))).toEqual([])

  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('button', { name: 'Undo Brush' })).toBeEnabled()
  await expect(page.getByRole('tabpanel', { name: 'Routes' })).toBeVisible()
  await page.keyboard.press('Control+S')
  await expect.poll(() => shapesAt(yard)).toHaveLength(1)
})
