// Builds the parts that run on plain Node: the command line, and `navpaint/runtime` and `navpaint/level` with their types.
import { cp, rm, writeFile } from 'node:fs/promises'
import { generateDtsBundle } from 'dts-bundle-generator'
import { build } from 'esbuild'

const LIBRARIES = { runtime: 'shared/runtime/index.ts', level: 'shared/pipeline/index.ts' }

// Chunks are named by their content, so old ones would pile up and be packed.
await rm('out/cli', { recursive: true, force: true })

await cp('node_modules/draco3dgltf/draco_decoder_gltf.wasm', 'out/decoders/draco.wasm')

await build({
  entryPoints: { navpaint: 'electron/cli/main.ts', 'level-thread': 'electron/cli/level-thread.ts' },
  outdir: 'out/cli',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Draco's loader asks for it, and has no use for it.
  define: { __dirname: "''" },
  // Bundled CommonJS libraries still call require() for Node's own modules.
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
})

const entries = Object.entries(LIBRARIES)
const types = generateDtsBundle(
  entries.map(([, filePath]) => ({ filePath, output: { noBanner: true } })),
  { preferredConfigPath: 'shared/tsconfig.json' },
)
for (const [index, [name, entry]] of entries.entries()) {
  await build({
    entryPoints: [entry],
    outfile: `out/${name}/index.js`,
    bundle: true,
    format: 'esm',
    target: 'es2020',
    minify: true,
    sourcemap: true,
  })
  await writeFile(`out/${name}/index.d.ts`, types[index])
}
