/** Every block of code in the manual is run here, or names the test that runs it, or says why none can. */
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { SAMPLE_FILES, tileLayer, tmx } from '../../shared/formats/testing/sample-files'
import { levelText, workspace } from '../cli/navpaint'
import { SAMPLE_FOLDER } from '../harness/samples'
import { blocksOf, installPackage, PAGES, PROJECT, runScript, runShell } from './pages'

/** By page and language. */
const RUN_ELSEWHERE: Record<string, string> = {
  // That is `npm start`; the other two commands are steps of .ci/run.
  'README.md sh': 'e2e/launcher.spec.ts',
  'docs/tutorial.md js': 'e2e/manual/tutorial.spec.ts',
  'docs/tutorial.md sh': 'e2e/manual/tutorial.spec.ts',
  'docs/install.md sh': 'e2e/install/package.spec.ts',
  'docs/godot.md gdscript': 'e2e/engines/godot/addon.test.ts',
  'docs/unity.md csharp': 'e2e/engines/csharp/unity.test.ts',
  'docs/web.md js': 'e2e/engines/three-character.test.ts',
}
const NOT_RUN: Record<string, string> = {
  'docs/architecture.md text': 'a diagram',
  'docs/navmesh.md gdscript': 'needs a running scene; e2e/engines/navmesh-check.gd makes the same call in Godot 3',
}

const TOWN = tmx(2, 1, tileLayer('Walls', ['1.']) + tileLayer('Water', ['.1']))

const SOURCES = {
  'game.ldtk': SAMPLE_FILES['cave.ldtk'],
  'terrain.raw': SAMPLE_FILES['hill.r16'],
  'splat.png': SAMPLE_FILES['mask.png'],
  'houses.csv': SAMPLE_FILES['props.csv'],
}

type Folder = ReturnType<typeof workspace>

/** A game's project with the files that the pages name. */
function gameFolder(): Folder {
  const folder = workspace({ 'project.godot': 'config_version=5\n', 'town.tmx': TOWN, ...SOURCES })
  const root = folder.path('.')
  installPackage(root)
  symlinkSync(join(PROJECT, 'node_modules/recast-navigation'), join(root, 'node_modules/recast-navigation'), 'junction')
  for (const name of ['.', 'levels', 'resources/samples']) cpSync(SAMPLE_FOLDER, join(root, name), { recursive: true })
  cpSync(join(PROJECT, 'resources/web-game'), join(root, 'resources/web-game'), { recursive: true })
  return folder
}

function expectLevel({ write, run }: Folder, text: string) {
  write('printed.navlevel', text)
  expect(run('check printed.navlevel')).toMatchObject({ status: 0, stderr: '' })
}

function expectJson(folder: Folder, code: string) {
  // A sample that is no whole file is a field of a level, or one of its actors.
  if (code.startsWith('"')) return expectLevel(folder, levelText(JSON.parse(`{${code}}`)))
  const data = JSON.parse(code)
  if (!data.format) return expectLevel(folder, levelText({ width: 20, agents: [{ id: data.agent }], actors: [data] }))
  const schema = join(PROJECT, 'resources/schemas', `${data.format.replace('navpaint-', '')}.schema.json`)
  const validate = new Ajv().compile(JSON.parse(readFileSync(schema, 'utf8')))
  expect(validate(data) || validate.errors).toBe(true)
  if (data.format === 'navpaint-level') expectLevel(folder, code)
}

const RUNNERS: Record<string, (folder: Folder, code: string, earlierCode: string) => void> = {
  // A server never ends, and e2e/engines/web-game.spec.ts has its own. Nothing may be written outside the folder.
  sh: ({ path }, code) => runShell(path('.'), code.replace(/^python3 -m http.server.*/m, '').replaceAll('../', '')),
  js({ path }, code, earlierCode) {
    expect(runScript(path('.'), earlierCode + code)).not.toMatch(/undefined|NaN|Infinity|unreachable|\[\]/)
  },
  json: expectJson,
  csv({ write, run, json }, code) {
    write('printed.csv', code)
    expect(run('import printed.csv -o printed.navlevel').status).toBe(0)
    expect(json('info printed.navlevel').floors[0].cells).toMatchObject({ water: 25 })
  },
  /** The outline of what a command prints with --json. */
  text({ run }, code) {
    const command = code.includes('stepsPerSecond')
      ? 'simulate river.navlevel --seconds 20 --tracks'
      : 'info river.navlevel'
    const { stdout } = run(`${command} --json`)
    for (const key of code.match(/\w+/g)!) expect(stdout.includes(`"${key}"`), key).toBe(true)
  },
}

test.each(PAGES.filter((page) => blocksOf(page).length > 0))('the samples in %s work as printed', (page) => {
  const folder = gameFolder()
  const earlier: Record<string, string> = {}
  for (const { language, code } of blocksOf(page)) {
    const key = `${page} ${language}`
    if (key in RUN_ELSEWHERE || key in NOT_RUN) continue
    expect(Object.keys(RUNNERS), code).toContain(language)
    RUNNERS[language](folder, code, earlier[language] ?? '')
    earlier[language] = (earlier[language] ?? '') + code
  }
})

test('the lists of exceptions name only samples and tests that exist', () => {
  const keys = PAGES.flatMap((page) => blocksOf(page).map(({ language }) => `${page} ${language}`))
  expect(Object.keys({ ...RUN_ELSEWHERE, ...NOT_RUN }).filter((key) => !keys.includes(key))).toEqual([])
  expect(Object.values(RUN_ELSEWHERE).filter((file) => !existsSync(join(PROJECT, file)))).toEqual([])
})
