/** WebGL for the tests, where Electron has come without its own. Users' Electron has it as it comes. */
import { execFileSync } from 'node:child_process'
import { copyFileSync, cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { condaRuntime } from './conda-runtime'

/** Later versions no longer hold ANGLE as libraries. */
const PACKAGES = ['chromium-common=150.0.7871.100-1~deb12u1', 'libxnvctrl0']
const FILES = [
  ...['libEGL.so', 'libGLESv2.so', 'libvk_swiftshader.so', 'libvulkan.so.1', 'vk_swiftshader_icd.json'].map(
    (name) => `chromium/${name}`,
  ),
  'x86_64-linux-gnu/libXNVCtrl.so.0',
]
const UNPACK = `apt-get -qq download "$@" || { apt-get -qq update && apt-get -qq download "$@"; } || exit
for each in ./*.deb; do dpkg-deb -x "$each" unpacked; done`

/** The program itself, or a copy beside its folder that has Debian's builds of ANGLE and SwiftShader. */
export function withSoftwareWebGl(program: string): string {
  const folder = dirname(program)
  if (basename(folder).split('-')[1] !== condaRuntime.version) return program
  const copy = `${folder}-webgl`
  if (!existsSync(copy)) {
    const scratch = mkdtempSync(`${folder}-fetching-`)
    try {
      execFileSync('sh', ['-c', UNPACK, 'sh', ...PACKAGES], { cwd: scratch, stdio: 'pipe' })
      const runtime = join(scratch, 'runtime')
      cpSync(folder, runtime, { recursive: true, filter: (path) => !/^lib(EGL|GLES|vulkan)/.test(basename(path)) })
      for (const file of FILES) copyFileSync(join(scratch, 'unpacked/usr/lib', file), join(runtime, basename(file)))
      renameSync(runtime, copy)
    } finally {
      rmSync(scratch, { recursive: true, force: true })
    }
  }
  return join(copy, basename(program))
}
