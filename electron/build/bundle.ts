// Builds the parts that run on plain Node: the command line, and the runtime with its types.
import { rm, writeFile } from 'node:fs/promises'
import { generateDtsBundle } from 'dts-bundle-generator'
import { build } from 'esbuild'

const RUNTIME = 'shared/runtime/index.ts'

// Chunks are named by their content, so old ones would pile up and be packed.
await rm('out/cli', { recursive: true, force: true })

await build({
  entryPoints: { navpaint: 'electron/cli/main.ts', 'level-thread': 'electron/cli/level-thread.ts' },
  outdir: 'out/cli',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Bundled CommonJS libraries still call require() for Node's own modules.
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
})

await build({
  entryPoints: [RUNTIME],
  outfile: 'out/runtime/index.js',
  bundle: true,
  format: 'esm',
  target: 'es2020',
  minify: true,
  sourcemap: true,
})

const [types] = generateDtsBundle([{ filePath: RUNTIME, output: { noBanner: true } }], {
  preferredConfigPath: 'shared/tsconfig.json',
})
await writeFile('out/runtime/index.d.ts', types)
