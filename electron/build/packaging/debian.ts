/** The .deb, made with the system's dpkg-deb: electron-builder's own target has to download a packager. */
import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { author, description, name, version } from '../../../package.json'
import { LIBRARIES } from '../../launch/system-libraries'
import { LEVEL_TYPE, LINUX_PROGRAM, PRODUCT } from './configuration'

const HOME = `opt/${PRODUCT}`
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${PRODUCT}
Comment=Level editor for game navigation
Exec=${LINUX_PROGRAM} %f
Icon=${name}
Categories=Development;
MimeType=${LEVEL_TYPE.mimeType};
StartupWMClass=${LINUX_PROGRAM}
`

const MIME_INFO = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${LEVEL_TYPE.mimeType}">
    <comment>${LEVEL_TYPE.name}</comment>
    <sub-class-of type="application/json"/>
    <icon name="${name}"/>
    <glob pattern="*.${LEVEL_TYPE.ext}"/>
  </mime-type>
</mime-info>
`

function controlFile(kilobytes: number): string {
  const depends = LIBRARIES.map((each) => (each.startsWith('lib') ? `${each}t64 | ${each}` : each))
  return `Package: ${name}
Version: ${version}
Architecture: ${ARCHITECTURE}
Maintainer: ${author}
Section: devel
Priority: optional
Installed-Size: ${kilobytes}
Depends: ${depends.join(', ')}
Description: level editor for game navigation
 ${description}
`
}

/** Packs the unpacked app into `output`, and gives the package's path. */
export function makeDebianPackage(app: string, output: string): string {
  const root = join(output, 'debian')
  const place = (path: string): string => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    return join(root, path)
  }
  rmSync(root, { recursive: true, force: true })
  cpSync(app, place(HOME), { recursive: true })
  symlinkSync(`../../${HOME}/${LINUX_PROGRAM}`, place(`usr/bin/${LINUX_PROGRAM}`))
  writeFileSync(place(`usr/share/applications/${LINUX_PROGRAM}.desktop`), DESKTOP_ENTRY)
  writeFileSync(place(`usr/share/mime/packages/${name}.xml`), MIME_INFO)
  cpSync('resources/icon.png', place(`usr/share/icons/hicolor/512x512/apps/${name}.png`))
  cpSync('resources/icon.svg', place(`usr/share/icons/hicolor/scalable/apps/${name}.svg`))
  cpSync('LICENSE', place(`usr/share/doc/${name}/copyright`))
  writeFileSync(place('DEBIAN/control'), controlFile(parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }))))

  execFileSync('chmod', ['-R', 'u=rwX,go=rX', root])
  // Chromium's sandbox needs this helper to run as root wherever user namespaces are restricted.
  const sandbox = join(root, HOME, 'chrome-sandbox')
  if (existsSync(sandbox)) chmodSync(sandbox, 0o4755)

  const file = join(output, `${name}_${version}_${ARCHITECTURE}.deb`)
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z6', '--build', root, file])
  rmSync(root, { recursive: true })
  return file
}
