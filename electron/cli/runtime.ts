import { dirname, join } from 'node:path'
import { Argument, type Command } from 'commander'
import { makeFolder } from '../files/make-folder'
import { refuseOverwrite } from '../files/protect'
import { writeOutput } from './interrupt'
import { CSHARP_LOADERS } from './loaders/csharp'
import { GDSCRIPT_LOADERS } from './loaders/gdscript'
import { shipped, shippedFolder, type LoaderFiles } from './loaders/shipped'
import { printLines } from './output'

const LOADERS: Record<string, (folder: string) => LoaderFiles> = {
  js: () => ({
    'navpaint-runtime.js': shipped('out/runtime/index.js').replace(/^\/\/# sourceMappingURL=.*\n?/m, ''),
    'navpaint-runtime.d.ts': shipped('out/runtime/index.d.ts'),
  }),
  ...GDSCRIPT_LOADERS,
  ...CSHARP_LOADERS,
  cases: () => shippedFolder('resources/cases'),
}

export function addRuntime(program: Command): void {
  program
    .command('runtime')
    .description('write a loader of path maps for a game to include, or the cases that prove one')
    .addArgument(new Argument('<language>', 'the game’s language or engine').choices(Object.keys(LOADERS)))
    .requiredOption('-o, --output <folder>', 'where to write it')
    .action(async (language: string, { output }: { output: string }) => {
      const files = Object.entries(LOADERS[language](output)).map(([name, text]) => ({
        path: join(output, name),
        text,
      }))
      for (const { path } of files) refuseOverwrite(path)
      for (const { path, text } of files) {
        await makeFolder(dirname(path))
        await writeOutput(path, text)
      }
      await printLines(files.map(({ path }) => path))
    })
}
