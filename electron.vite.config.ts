import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'

/** Live reload needs an inline script and a socket, which the built app's content policy forbids. */
const allowLiveReload: Plugin = {
  name: 'allow-live-reload',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html
      .replace(/(script|style)-src 'self'/g, "$& 'unsafe-inline'")
      .replace("connect-src 'none'", "connect-src 'self'"),
}

/** The libraries are bundled, so their licences ship beside them. */
const license = { fileName: 'licenses.md' }

export default defineConfig({
  main: {
    build: {
      license,
      target: 'node20',
      externalizeDeps: false,
      rollupOptions: { input: { index: 'electron/main/index.ts' } },
    },
  },
  preload: {
    build: {
      target: 'node20',
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rollupOptions: { input: 'electron/preload/index.ts', output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), allowLiveReload],
    build: {
      license,
      target: 'chrome146',
      minify: true,
      chunkSizeWarningLimit: 4096,
      rollupOptions: { input: 'renderer/index.html' },
    },
  },
})
