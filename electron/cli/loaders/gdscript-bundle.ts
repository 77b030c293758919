/** Makes the loader's one-file forms, for Godot 4 and for Godot 3, from the addon's scripts. */
import type { LoaderFiles } from './shipped'

const MAIN = 'path_map.gd'
const PLATFORM = 'base/platform.gd'
const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|#.*)/

/** `world/route_end.gd` is known as `RouteEnd`. */
const classOf = (path: string): string =>
  path.replace(/^.*\/|\.gd$/g, '').replace(/(?:^|_)(\w)/g, (_, letter: string) => letter.toUpperCase())

/** Changes the code of a script, but not its strings and comments. */
function changeCode(script: string, change: (code: string) => string): string {
  const kept: string[] = []
  const code = script.replace(new RegExp(STRING_OR_COMMENT, 'g'), (text) => `§${kept.push(text) - 1}§`)
  return change(code).replace(/§(\d+)§/g, (_, index: string) => kept[Number(index)])
}

/** Rewrites each call of a function, given the text of its arguments. */
function rewriteCalls(code: string, name: string, rewrite: (args: string) => string): string {
  const start = code.search(new RegExp(`(?<![.\\w])${name}\\(`))
  if (start < 0) return code
  const first = start + name.length + 1
  let end = first
  for (let depth = 1; depth > 0; end++) depth += Number(code[end] === '(') - Number(code[end] === ')')
  return rewriteCalls(code.slice(0, start) + rewrite(code.slice(first, end - 1)) + code.slice(end), name, rewrite)
}

const TYPE = String.raw`(?:int|float|bool|void|[A-Z]\w*(?:\[\w+\])?)`

/** Godot 3's `min`, `max` and `clamp` round a float to 32 bits, and so would a type on a variable. */
const GODOT_3_NAMES: readonly [RegExp, string][] = [
  [/^\t*@warning_ignore.*\n/gm, ''],
  [new RegExp(String.raw`((?:var|const) \w+): ${TYPE}`, 'g'), '$1'],
  [/\bRefCounted\b/g, 'Reference'],
  [/\bTYPE_FLOAT\b/g, 'TYPE_REAL'],
  // Pool arrays are copied when they are passed on, so whatever is written after that is a plain array.
  [/\bPacked(?:Int64|Float64)Array\b/g, 'Array'],
  [/\bPackedFloat32Array\b/g, 'PoolRealArray'],
  [/\bPacked(Byte|String|Vector2|Vector3)Array\b/g, 'Pool$1Array'],
  [/(§\d+§)\.join\((\w+)\)/g, '$2.join($1)'],
  [/\.get_slice\((§\d+§), (\d)\)/g, '.split($1)[$2]'],
  [/\.is_empty\(/g, '.empty('],
  [/\.reverse\(/g, '.invert('],
  [/\.remove_at\(/g, '.remove('],
  [/\bminf\(/g, 'Numbers.least('],
  [/\bmaxf\(/g, 'Numbers.greatest('],
  [/\bclampf\(/g, 'Numbers.between('],
  [/\b(abs|floor|ceil|sign)f\(/g, '$1('],
]

function toGodot3(script: string): string {
  return changeCode(script, (typed) => {
    const untyped = typed.replace(/^(?:static )?func .*/gm, (line) =>
      line.replace(new RegExp(`: ${TYPE}| -> ${TYPE}`, 'g'), ''),
    )
    const renamed = GODOT_3_NAMES.reduce((code, [name, other]) => code.replace(name, other), untyped)
    return ['floor', 'ceil', 'min', 'max', 'clamp', 'abs'].reduce(
      (code, name) => rewriteCalls(code, `${name}i`, (args) => `int(${name}(${args}))`),
      renamed,
    )
  })
}

function asInnerClass(path: string, script: string): string {
  const [, base, body] = /^extends (.*)\n([^]*)/.exec(script) as RegExpExecArray
  const parent = base.startsWith('"') ? ` extends ${classOf(base.slice(1, -1))}` : ''
  return `class ${classOf(path)}${parent}:\n${body.replace(/^(?=.)/gm, '\t')}`
}

/** Each script but the main one becomes an inner class, with a name that a game's own classes cannot hide. */
function bundle(scripts: LoaderFiles, version: number): string {
  const bare = (path: string): string =>
    scripts[path].replace(/(^const \w+ = preload.*\n)+\n/m, '').replace(/^(\t*)##/gm, '$1#')
  const inner = Object.keys(scripts).filter((path) => path !== MAIN)
  const names = new RegExp(`(?<![.\\w])(?:${inner.map(classOf).join('|')})\\b`, 'g')
  const whole = [bare(MAIN), ...inner.map((path) => asInnerClass(path, bare(path)))].join('\n\n')
  const heading = `# For Godot ${version}. Written by \`navpaint runtime gdscript\`; \`navpaint runtime godot\` writes its source.\n`
  return heading + changeCode(whole, (code) => code.replace(names, '_$&'))
}

/** `scripts` are those of the addon's `loader` folder. */
export const bundleForGodot4 = (scripts: LoaderFiles): string => bundle(scripts, 4)

/** `platform` is Godot 3's own form of `base/platform.gd`. */
export function bundleForGodot3(scripts: LoaderFiles, platform: string): string {
  const changed = Object.entries(scripts).map(([path, text]) => [path, path === PLATFORM ? platform : toGodot3(text)])
  return bundle(Object.fromEntries(changed), 3)
}
