import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { readText } from '../../files/read'
import { bundleForGodot3, bundleForGodot4 } from './gdscript-bundle'
import { shipped, shippedFolder, type LoaderFiles } from './shipped'

const ADDON = 'addons/navpaint'

function godotLoader(version: number): string {
  const scripts = shippedFolder(`resources/godot/${ADDON}/loader`)
  return version === 4
    ? bundleForGodot4(scripts)
    : bundleForGodot3(scripts, shipped('resources/godot/godot3/platform.gd'))
}

function addon(): LoaderFiles {
  const files = Object.entries(shippedFolder(`resources/godot/${ADDON}`))
  return Object.fromEntries(files.map(([path, text]) => [`${ADDON}/${path}`, text]))
}

/** Of the Godot project that the folder lies in, if it does. Godot 4 began with `config_version` 5. */
function godotVersion(folder: string): number | undefined {
  const project = join(folder, 'project.godot')
  if (!existsSync(project)) return dirname(folder) === folder ? undefined : godotVersion(dirname(folder))
  const config = /^config_version\s*=\s*(\d+)/m.exec(readText(project, 'level'))
  return config ? (Number(config[1]) >= 5 ? 4 : 3) : undefined
}

export const GDSCRIPT_LOADERS: Record<string, (folder: string) => LoaderFiles> = {
  gdscript: (folder): LoaderFiles => {
    const version = godotVersion(resolve(folder))
    if (version) return { 'path_map.gd': godotLoader(version) }
    return { 'path_map_godot3.gd': godotLoader(3), 'path_map_godot4.gd': godotLoader(4) }
  },
  godot: addon,
  'godot-demo': () => ({ ...shippedFolder('resources/godot/demo'), ...addon() }),
}
