// Runs a pack in Godot's web export template, with stand-ins for the page: node godot4-web.js TEMPLATE PACK ARGS...
import { Buffer } from 'node:buffer'
import { readFileSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import process from 'node:process'
import { setImmediate } from 'node:timers'
import { createContext, runInContext } from 'node:vm'

const [template, pack, ...args] = process.argv.slice(2)

/** Written at once, as the engine may hold the thread until it is stopped. */
const printTo = (descriptor) => (line) => {
  const bytes = Buffer.from(`${line}\n`)
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(descriptor, bytes, done)
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error
    }
  }
}

const BORROWED = 'console performance crypto TextDecoder TextEncoder URL setTimeout clearTimeout'
const element = () => ({ id: 'canvas', style: {}, addEventListener() {}, removeEventListener() {} })
const page = {
  ...Object.fromEntries(BORROWED.split(' ').map((name) => [name, globalThis[name]])),
  ...element(),
  document: { ...element(), querySelector: element, createElement: element },
  navigator: { userAgent: '', language: 'en', hardwareConcurrency: 1 },
  requestAnimationFrame: (frame) => setImmediate(frame),
  alert: printTo(2),
}
page.window = page

const start = runInContext(`${readFileSync(join(template, 'index.js'), 'utf8')};Godot`, createContext(page))
const engine = await start({
  wasmBinary: readFileSync(join(template, 'index.wasm')),
  print: printTo(1),
  printErr: printTo(2),
  noExitRuntime: false,
})
await engine.initFS([])
engine.initConfig({ canvas: element(), locale: 'en', onExit: (code) => process.exit(code) })
engine.copyToFS('game.pck', readFileSync(pack))
engine.callMain(['--main-pack', 'game.pck', ...args])
