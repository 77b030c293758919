/** The Godot 4 loader is the Godot 3 one, which the tests can run, with only these names changed. */
const CHANGES: readonly [godot3: string, godot4: string][] = [
  ['For Godot 3.', 'For Godot 4.'],
  ['extends Reference', 'extends RefCounted'],
  ['File.new()', 'FileAccess.open(path, FileAccess.READ)'],
  ['file.open(path, File.READ) != OK', 'file == null'],
  ['parse_json(', 'JSON.parse_string('],
  ['TYPE_REAL', 'TYPE_FLOAT'],
  ['PoolByteArray', 'PackedByteArray'],
  ['.invert()', '.reverse()'],
  ['.remove(', '.remove_at('],
]

export function toGodot4(script: string): string {
  return CHANGES.reduce((text, [godot3, godot4]) => text.replaceAll(godot3, godot4), script)
}
