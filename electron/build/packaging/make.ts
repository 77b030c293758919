// Packages the built app for this system, into dist/.
import { execFileSync } from 'node:child_process'
import { dirname } from 'node:path'
import { build } from 'electron-builder'
import { findElectron } from '../../launch/runtime'
import { isInstalled } from '../../launch/system-libraries'
import { CONFIGURATION } from './configuration'
import { makeDebianPackage } from './debian'

const OUTPUT = 'dist'

/** The Electron that the tests ran on. Elsewhere electron-builder fetches its own, with the tools for an installer. */
async function linuxRuntime(): Promise<{ electronDist: string; electronVersion: string }> {
  const program = await findElectron()
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  const electronVersion = execFileSync(program, ['-p', 'process.versions.electron'], { env, encoding: 'utf8' }).trim()
  return { electronDist: dirname(program), electronVersion }
}

const isLinux = process.platform === 'linux'
await build({ config: { ...CONFIGURATION, directories: { output: OUTPUT }, ...(isLinux && (await linuxRuntime())) } })

if (isLinux) {
  const folder = `${OUTPUT}/linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked`
  const debian = isInstalled('dpkg-deb') ? makeDebianPackage(folder, OUTPUT) : 'no .deb, which needs dpkg-deb'
  console.log(`Made ${folder} and ${debian}`)
}
