import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { Argument, type Command } from 'commander'
import { fileError } from '../files/file-error'
import { refuseOverwrite } from '../files/protect'
import { readText } from '../files/read'
import { writeOutput } from './interrupt'
import { printLines } from './output'

/** From out/cli/. */
const PACKAGE = join(import.meta.dirname, '../..')

const shipped = (path: string): string => readText(join(PACKAGE, path), 'level')
const godotLoader = (version: number): string => shipped(`resources/godot${version}/path_map.gd`)

/** Of the Godot project that the folder lies in, if it does. Godot 4 began with `config_version` 5. */
function godotVersion(folder: string): number | undefined {
  const project = join(folder, 'project.godot')
  if (!existsSync(project)) return dirname(folder) === folder ? undefined : godotVersion(dirname(folder))
  const config = /^config_version\s*=\s*(\d+)/m.exec(readText(project, 'level'))
  return config ? (Number(config[1]) >= 5 ? 4 : 3) : undefined
}

/** For each language, the text of its files by name. */
const LOADERS: Record<string, (folder: string) => Record<string, string>> = {
  js: () => ({
    'navpaint-runtime.js': shipped('out/runtime/index.js').replace(/^\/\/# sourceMappingURL=.*\n?/m, ''),
    'navpaint-runtime.d.ts': shipped('out/runtime/index.d.ts'),
  }),
  gdscript: (folder): Record<string, string> => {
    const version = godotVersion(resolve(folder))
    if (version) return { 'path_map.gd': godotLoader(version) }
    return { 'path_map_godot3.gd': godotLoader(3), 'path_map_godot4.gd': godotLoader(4) }
  },
  csharp: () => ({ 'PathMap.cs': shipped('resources/csharp/PathMap.cs') }),
}

export function addRuntime(program: Command): void {
  program
    .command('runtime')
    .description('write a loader of path maps for a game to include')
    .addArgument(new Argument('<language>', 'the game’s language').choices(Object.keys(LOADERS)))
    .requiredOption('-o, --output <folder>', 'where to write it')
    .action(async (language: string, { output }: { output: string }) => {
      const files = LOADERS[language](output)
      for (const name of Object.keys(files)) refuseOverwrite(join(output, name))
      await mkdir(output, { recursive: true }).catch((error: unknown) => {
        throw fileError(`${output}: cannot be made a folder`, error)
      })
      for (const [name, text] of Object.entries(files)) await writeOutput(join(output, name), text)
      await printLines(Object.keys(files).map((name) => join(output, name)))
    })
}
