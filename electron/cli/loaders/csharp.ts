/** The C# loader is kept by stage in resources/csharp. It is handed out as one file, or as a Unity package. */
import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { shipped, shippedFolder, type LoaderFiles } from './shipped'

const SOURCES = 'resources/csharp'
const PACKAGE_NAME = 'com.navpaint.pathmap'
/** Unity wants each component in a file of its own name, so the single file leaves them out. */
const COMPONENTS = 'Runtime/Unity/'
/** C# 7 cannot say `string?`, so what meets a game or a file goes without annotations. The rest holds no null. */
const TAKES_NULL = /^Runtime\/(Api|File)\//

const HEADER = `// Finds the editor's routes in a Navpaint path map. For Unity and plain .NET, from C# 7.0. MIT licence.
// Written by \`navpaint runtime csharp\`. A game uses the namespace Navpaint, which comes first.
//
//     var map = new PathMap(JsonUtility.FromJson<PathMapFile>(text));
//     Route route = map.FindPath(transform.position, target, new RouteOptions { Agent = "soldier" });
`

/** Mono's compiler refuses `#nullable` even where `#if` skips it, so for older compilers it stands in a comment. */
function nullable(setting: string): string {
  const ifOlder = '#if !NETCOREAPP3_0_OR_GREATER && !NETSTANDARD2_1_OR_GREATER'
  return `${ifOlder}\n/*\n#endif\n#nullable ${setting} annotations\n${ifOlder}\n*/\n#endif\n`
}

/** Each source has its `using` lines inside its namespace, so they can simply follow each other. */
function singleFile(): string {
  const sources = Object.entries(shippedFolder(SOURCES)).filter(
    ([path]) => path.endsWith('.cs') && !path.startsWith(COMPONENTS),
  )
  const joined = (takesNull: boolean): string[] =>
    sources.flatMap(([path, text]) => (TAKES_NULL.test(path) === takesNull ? `// ---- ${path} ----\n${text}` : []))
  return [HEADER, nullable('disable'), ...joined(true), nullable('restore'), ...joined(false)].join('\n')
}

function manifest(): string {
  const { version } = JSON.parse(shipped('package.json')) as { version: string }
  const fields = {
    name: PACKAGE_NAME,
    version,
    displayName: 'Navpaint',
    description: 'Finds the routes of the Navpaint editor in a baked path map.',
    license: 'MIT',
    dependencies: { 'com.unity.modules.jsonserialize': '1.0.0' },
  }
  return `${JSON.stringify(fields, undefined, 2)}\n`
}

/** Scenes refer to a script by its GUID, so that follows from the path alone and survives an update. */
function metaFile(path: string, isFolder: boolean): [string, string] {
  const guid = createHash('sha256').update(`${PACKAGE_NAME}/${path}`).digest('hex').slice(0, 32)
  return [`${path}.meta`, `fileFormatVersion: 2\nguid: ${guid}\n${isFolder ? 'folderAsset: yes\n' : ''}`]
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path)
  return folder === '.' ? [] : [...foldersAbove(folder), folder]
}

function unityPackage(): LoaderFiles {
  const files = { 'package.json': manifest(), ...shippedFolder(SOURCES) }
  const paths = Object.keys(files)
  const metas = [
    ...paths.flatMap(foldersAbove).map((folder) => metaFile(folder, true)),
    ...paths.map((path) => metaFile(path, false)),
  ]
  return { ...files, ...Object.fromEntries(metas) }
}

export const CSHARP_LOADERS: Record<string, () => LoaderFiles> = {
  csharp: () => ({ 'PathMap.cs': singleFile() }),
  unity: unityPackage,
}
