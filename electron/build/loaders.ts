// Writes the Godot 4 loader. Run it after a change to the Godot 3 one.
import { readFile, writeFile } from 'node:fs/promises'
import { toGodot4 } from './godot4-loader'

await writeFile('resources/godot4/path_map.gd', toGodot4(await readFile('resources/godot3/path_map.gd', 'utf8')))
