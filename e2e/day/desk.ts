import { join } from 'node:path'
import { expect, PROJECT, type Editor } from '../harness/editor'
import { levelAt } from '../harness/levels'
import { yardOf, type Place } from '../harness/yard'

export const REAL_FILES = join(PROJECT, '../shared/data/formats')

export type Desk = ReturnType<typeof deskOf>

/** The editor with a square level, worked in fortieths of its side: the desert's tiles. */
export function deskOf(editor: Editor, folder: string, name: string) {
  const { page } = editor
  const file = join(folder, name)
  const yard = yardOf(editor, file, [40, 40])
  const route = (id: string) => yard.routes.getByRole('row', { name: id })
  /** Types over the name that a new thing has just been given. */
  async function typeName(text: string) {
    await expect(page.locator('input:focus')).toHaveValue(/^[A-Z][a-z]+ \d+$/)
    await page.keyboard.type(text)
    await yard.keys('Enter')
    await expect(editor.canvas).toBeFocused()
  }

  return {
    ...yard,
    editor,
    page,
    folder,
    file,
    route,
    typeName,
    async fill(label: string, text: string) {
      await yard.field(label).click()
      await yard.type(label, text)
      await expect(editor.canvas).toBeFocused()
    },
    async addRoute(id: string, from: Place, to: Place) {
      await yard.keys('t')
      await yard.drag(from, to)
      await yard.keys('F2')
      await typeName(id)
    },
    expectVerdict: (id: string, verdict: 'passes' | 'fails') =>
      expect(route(id).getByRole('img', { name: verdict })).toBeAttached(),
    async expectPaint(place: Place, paint: string) {
      await yard.moveTo(place)
      await expect(page.locator('.status-pointer')).toContainText(`· ${paint}`)
    },
    async save() {
      await editor.answerDialog(file)
      await yard.keys('Control+S')
      await expect(page).toHaveTitle(`${name} – Navpaint`)
      return levelAt(file)
    },
  }
}
