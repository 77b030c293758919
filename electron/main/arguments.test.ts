import { expect, it } from 'vitest'
import { fileArgument } from './arguments'

it('finds the file among flags, after the app where that is named', () => {
  const flags = ['-r', 'loader.js', '--inspect=0', '--no-sandbox']
  expect(fileArgument(['electron', ...flags, '.', '--user-data-dir=x', 'a b.navlevel'], true)).toBe('a b.navlevel')
  expect(fileArgument(['electron', ...flags, 'out/main/index.js'], true)).toBeUndefined()
  expect(fileArgument(['navpaint-editor', 'a.map', '--no-sandbox'], false)).toBe('a.map')
})
