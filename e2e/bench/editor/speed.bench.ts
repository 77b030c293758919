import { appendFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test, type Editor } from '../../harness/editor'
import { writeYard } from '../../harness/levels'
import { crowdedLevel } from '../playtest'
import { figure, percentile, rowOf, type Row } from '../section'
import { dabTimes, frameTimes, idleFrameTimes, openingTimes } from './in-page'
import { writeCountry } from './levels'

const size: [number, number] = [1600, 900]

function report(row: Row) {
  if (process.env.BENCH_ROWS) appendFileSync(process.env.BENCH_ROWS, `${JSON.stringify(row)}\n`)
  else console.log(`${row.work}: ${row.measured}`)
}

async function dabs(editor: Editor, side: number, span: number) {
  await editor.settled()
  for (let step = 0; step < 5; step++) await editor.page.keyboard.press(']')
  const times = await editor.page.evaluate(dabTimes, span / 2 / side)
  await editor.kill()
  return times
}

test('from a dab to the route', async ({ launch, folder }) => {
  for (const [span, ends] of [
    [282, 'ends 400 cells apart'],
    [1000, 'corner to corner'],
  ] as const) {
    const file = writeCountry(folder, { side: 1024, shapes: 600, shapeSize: 60, span, hills: true })
    const times = await dabs(await launch({ file, size }), 1024, span)
    report(
      rowOf(`Editor: dab to route redrawn, 1024² with hills, ${ends}, 95th percentile`, percentile(times, 0.95), ' ms'),
    )
  }
})

test('a dab among many shapes', async ({ launch, folder }) => {
  const medians = []
  for (const shapes of [200, 20_000]) {
    const file = writeCountry(folder, { side: 1024, shapes, shapeSize: 6, span: 40 })
    medians.push(percentile(await dabs(await launch({ file, size }), 1024, 40), 0.5))
  }
  const row = rowOf('Editor: a dab among 20,000 shapes against 200', medians[1] / medians[0], '×')
  report({ ...row, measured: `${row.measured} (${figure(medians[1])} ms, ${figure(medians[0])} ms)` })
})

test('opening a large level, and its frames', async ({ launch, folder }) => {
  const file = writeCountry(folder, { side: 2048, shapes: 2000, shapeSize: 60, span: 400, hills: true })
  const editor = await launch({ file: writeYard(folder), size })
  const { page } = editor
  await editor.settled()
  await editor.answerDialog(file)
  const { paintable, routed } = await page.evaluate(openingTimes, basename(file))
  report(rowOf('Editor: opening 2048² with heights and three agents, until paintable', paintable / 1000, ' s'))
  report(rowOf('Editor: the same, until the first route', routed / 1000, ' s'))

  await editor.menu('view.showEdges')
  for (const [zoomSteps, zoom] of [
    [0, 'whole level'],
    [10, 'close up'],
  ] as const) {
    for (let step = 0; step < zoomSteps; step++) await editor.menu('view.zoomIn')
    for (const work of zoomSteps ? (['panning', 'zooming', 'painting'] as const) : (['panning', 'painting'] as const)) {
      await editor.settled()
      await page.waitForTimeout(1500)
      const times = await page.evaluate(frameTimes, work)
      const row = rowOf(
        `Editor: a frame while ${work}, 2048² with the graph, ${zoom}, 95th percentile`,
        percentile(times, 0.95),
        ' ms',
      )
      report({ ...row, measured: `${row.measured} (mean ${figure(times.reduce((a, b) => a + b) / times.length)} ms)` })
    }
  }
})

function reportFrameRate(work: string, times: number[]) {
  const rate = (1000 * times.length) / times.reduce((a, b) => a + b)
  const measured = `${figure(rate)} a second (95th percentile ${figure(percentile(times, 0.95))} ms)`
  report({ work: `Editor: frames ${work}`, measured })
}

test('a playtest of 500 actors', async ({ launch, folder }) => {
  const editor = await launch({ file: writeYard(folder, crowdedLevel()), size })
  const { page } = editor
  await editor.settled()
  await editor.menu('view.routes.splines')
  await editor.menu('play.toggle')
  await expect(page.getByRole('timer')).toHaveText(/^[5-9]\./, { timeout: 60_000 })
  reportFrameRate('with 500 actors and their splines, 512²', await page.evaluate(idleFrameTimes, 8000))
  reportFrameRate('while painting among them', await page.evaluate(frameTimes, 'painting' as const))
})

test('the replay of a long search', async ({ launch, folder }) => {
  const routes = [{ id: 'across', from: { x: 2, y: 2 }, to: { x: 510, y: 510 } }]
  const editor = await launch({ file: writeYard(folder, { ...crowdedLevel(), actors: [], routes }), size })
  const { page } = editor
  await page.getByRole('tab', { name: 'Search' }).click()
  await page.getByRole('button', { name: /Method/ }).click()
  await page.getByRole('option', { name: 'Dijkstra' }).click()
  await editor.menu('search.watch')
  await page.getByText('Searching').waitFor()
  const times = await page.evaluate(idleFrameTimes, 7500)
  await editor.menu('search.end')
  const [closed] = (await page.getByText(/ closed · /).innerText()).split(' ')
  reportFrameRate(`while a search of ${closed} nodes plays`, times)
})
