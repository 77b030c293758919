import { describe, expect, it } from 'vitest'
import { shortcutsOf, showShortcut } from '../commands/keys'
import { matchCommands } from '../commands/match'
import { editor, openYard } from '../testing/hand'
import { commandsOf } from './commands'

const repeated = (values: string[]) => values.filter((value, index) => values.indexOf(value) !== index)
const press = (key: string, code: string, held = {}) =>
  shortcutsOf({ key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held })

describe('the table of commands', () => {
  openYard()
  const commands = commandsOf(editor)
  const keys = commands.flatMap((command) => command.keys ?? [])

  it('gives no id or key to two commands', () => {
    expect(repeated(commands.map(({ id }) => id))).toEqual([])
    expect(repeated(keys)).toEqual([])
  })

  it('spells every key as a press is read', () => {
    expect(keys.filter((key) => !/^(Ctrl\+)?(Alt\+)?(Shift\+)?([^a-z]|[A-Z][A-Za-z\d]+)$/.test(key))).toEqual([])
  })

  it('has an icon for every toolbar button', () => {
    expect(commands.filter(({ toolbar, icon }) => toolbar && !icon)).toEqual([])
  })

  it('is searched by title first, then by keyword', () => {
    const found = (text: string) => matchCommands(commands, text).map(({ id }) => id)
    expect(found('  SAVE ').slice(0, 2)).toEqual(['file.save', 'file.saveAs'])
    expect(found('save')).toContain('file.exportOnSave')
    expect(found('bake')).toContain('file.export')
    expect(found('save zebra')).toEqual([])
  })
})

describe('a key press', () => {
  it('reads Command as Ctrl, and ignores Caps Lock', () => {
    expect(press('s', 'KeyS', { metaKey: true })).toEqual(['Ctrl+S'])
    expect(press('B', 'KeyB')).toEqual(['B'])
    expect(press('Z', 'KeyZ', { ctrlKey: true, shiftKey: true })).toEqual(['Ctrl+Shift+Z'])
  })

  it('follows the letters of a Latin layout, and the places of any other', () => {
    expect(press('z', 'KeyY', { ctrlKey: true })).toEqual(['Ctrl+Z'])
    expect(press('ы', 'KeyS', { ctrlKey: true })).toContain('Ctrl+S')
    expect(press('&', 'Digit1')).toContain('1')
    expect(press('[', 'Digit8', { ctrlKey: true, altKey: true })).toContain('[')
  })

  it('is shown with short names', () => {
    expect(showShortcut('ArrowLeft')).toBe('←')
  })
})
