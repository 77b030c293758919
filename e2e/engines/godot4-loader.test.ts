import { readFileSync } from 'node:fs'
import Parser from 'tree-sitter'
import GDScript from 'tree-sitter-gdscript'
import { expect, it } from 'vitest'
import { toGodot4 } from '../../electron/build/godot4-loader'

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
const GODOT_3 = read('resources/godot3/path_map.gd')
const GODOT_4 = read('resources/godot4/path_map.gd')

function parses(script: string) {
  const parser = new Parser()
  parser.setLanguage(GDScript)
  return !parser.parse(script, undefined, { bufferSize: 2 * script.length + 2 }).rootNode.hasError
}

it('the Godot 4 loader is the Godot 3 one with a few names changed (`npm run loaders` writes it)', () => {
  expect(GODOT_4).toBe(toGodot4(GODOT_3))
  const lines = GODOT_3.split('\n')
  expect(GODOT_4.split('\n').filter((line, index) => line !== lines[index]).length).toBeLessThan(20)
})

it('the Godot 4 loader parses, and would not with a slip in it', () => {
  expect(parses(GODOT_4)).toBe(true)
  expect(parses(GODOT_4.replace('func _pop() -> int:', 'func _pop( -> int:'))).toBe(false)
})

it('the Godot 4 loader uses none of the common names that Godot 4 dropped', () => {
  const dropped = /\b(Pool\w+Array|Reference|File|TYPE_REAL|parse_json|deg2rad|stepify|funcref|empty|invert|remove)\b/
  expect(GODOT_3).toMatch(dropped)
  expect(GODOT_4.replace(/#.*/g, '')).not.toMatch(dropped)
})
