import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { describe, expect, it } from 'vitest'
import { ldtkLevel, ldtkProject } from '../../shared/formats/testing/sample-files'
import { levelText, workspace } from './navpaint'

const SAMPLES = join(import.meta.dirname, '../../resources/samples')

const wall = (height: number) => [
  {
    id: 'terrain',
    layers: [{ id: 'walls', shapes: [{ type: 'rect', paint: 'barrier', x: 5, y: 0, width: 1, height }] }],
  },
]
const across = { id: 'across', from: { x: 1.5, y: 1.5 }, to: { x: 7, y: 1.5 } }
const LEVELS = {
  'levels/good.navlevel': levelText({ routes: [across] }),
  'levels/deep/pocket.navlevel': levelText({ floors: wall(4) }),
  'narrow.navlevel': levelText({ floors: wall(3), agents: [{ id: 'cart', radius: 0.8 }], routes: [across] }),
  'broken.navlevel': '{',
}
const elements = (parent: XmlElement) => parent.children.filter((child) => child instanceof XmlElement)

describe('check', () => {
  it('passes a folder with a warning, but not with --strict', () => {
    const { run } = workspace(LEVELS)
    const { status, stdout } = run('check levels')
    expect(stdout).toMatch(
      /pocket.navlevel: passed\n {2}warning {2}a sealed pocket of 8.0 .*\n.*good.navlevel: passed\n/,
    )
    expect(stdout).toContain('2 of 2 levels and 1 of 1 route passed; 1 warning\n')
    expect([status, run('check levels --strict').status]).toEqual([0, 1])
  })

  it('fails a route with its cause and place, in text and in JSON', () => {
    const { run, json } = workspace(LEVELS)
    const { status, stdout } = run('check narrow.navlevel')
    expect(stdout).toContain('FAILED   route across: this gap is 1.0 wide; cart needs 1.6 (at 5, 3.5 on terrain)')
    expect(status).toBe(1)
    expect(json('check levels/good.navlevel narrow.navlevel')).toMatchObject({
      passed: false,
      levels: [
        { file: 'levels/good.navlevel', passed: true, routes: [{ id: 'across', passed: true, cost: 5.5 }] },
        { passed: false, routes: [{ failures: [{ kind: 'narrow', at: { x: 5, y: 3.5, floor: 'terrain' } }] }] },
      ],
    })
  })

  it('writes JUnit in which any name stays text', () => {
    const id = `<a href="x">&'\ud800\uffff]]>`
    const { run, read } = workspace({
      ...LEVELS,
      'a&b.navlevel': levelText({ floors: wall(4), routes: [{ ...across, id }] }),
    })
    expect(run('check a&b.navlevel levels/good.navlevel broken.navlevel --strict --junit out.xml').status).toBe(2)
    const root = parseXml(read('out.xml')).root!
    expect(root.attributes).toMatchObject({ tests: '5', failures: '2', errors: '1' })
    const [route, diagnostics] = elements(elements(root)[0])
    expect({ ...route.attributes }).toEqual({ classname: 'a&b.navlevel', name: `<a href="x">&'\ufffd\ufffd]]>` })
    expect(elements(route)[0].attributes.message).toContain('walled off')
    expect(diagnostics.text).toContain('sealed pocket')
  })

  it('checks the other levels when one cannot be opened', () => {
    const { status, stdout, stderr } = workspace(LEVELS).run('check broken.navlevel levels')
    expect(stderr).toMatch(/^navpaint: broken.navlevel: /)
    expect([status, stdout]).toEqual([2, expect.stringContaining('2 of 3 levels')])
  })

  it('refuses a missing file, a folder without levels, and a report over its input', () => {
    const { refuses, read } = workspace({ ...LEVELS, 'empty/notes.txt': '' })
    refuses('check absent.navlevel', /absent.navlevel: no such file/)
    refuses('check empty', /empty: the folder holds no .navlevel file/)
    refuses('check levels --junit levels/good.navlevel', /never written over/)
    expect(read('levels/good.navlevel')).toBe(LEVELS['levels/good.navlevel'])
  })

  it('passes every sample with --strict', () => {
    const { passed, levels } = workspace().json('check --strict', SAMPLES)
    expect(levels).toHaveLength(readdirSync(SAMPLES).filter((name) => name.endsWith('.navlevel')).length)
    expect(passed, JSON.stringify(levels.filter((level: { passed: boolean }) => !level.passed))).toBe(true)
  })
})

it('route says why a goal cannot be reached, also from a path map', () => {
  const { run, json } = workspace(LEVELS)
  const ends = '--from 1.5,1.5 --to 7,1.5'
  expect(run(`route narrow.navlevel ${ends}`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('\n  because this gap is 1.0 wide; cart needs 1.6 (at 5, 3.5 on terrain)\n'),
  })
  run('bake narrow.navlevel -o narrow.pathmap.json')
  expect(json(`route narrow.pathmap.json ${ends}`)).toMatchObject({
    status: 'unreachable',
    causes: [{ kind: 'narrow' }],
  })
})

describe('bake, with many levels', () => {
  it('writes each as it would alone, and goes on past a bad one', () => {
    const { run, read } = workspace(LEVELS)
    expect(run('bake broken.navlevel levels narrow.navlevel -o baked')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^navpaint: broken.navlevel: [^\n]*\n$/),
    })
    run('bake levels/deep/pocket.navlevel -o alone.json')
    expect(read('baked/deep/pocket.pathmap.json')).toBe(read('alone.json'))
    expect(JSON.parse(read('baked/narrow.pathmap.json')).format).toBe('navpaint-pathmap')
  })

  it('refuses two levels of one name', () => {
    const { refuses } = workspace({ ...LEVELS, 'good.navlevel': levelText({}) })
    refuses('bake levels good.navlevel -o baked', /would both be baked to baked.good.pathmap.json/)
  })
})

it('warns of a missing source and of a misspelt field, and --strict fails on them', () => {
  const { run, json, path } = workspace({ 'typo.navlevel': levelText({ agents: [{ id: 'a', raduis: 3, tribe: 1 }] }) })
  run('import grid.txt -o grid.navlevel')
  const kindsOf = (name: string) => json(`check ${name}`).levels[0].diagnostics.map(({ kind }) => kind)
  expect(kindsOf('grid.navlevel')).not.toContain('source')
  rmSync(path('grid.txt'))
  expect(kindsOf('grid.navlevel')).toContain('source')
  expect(kindsOf('typo.navlevel')).toEqual(['misspelt'])
  for (const name of ['grid.navlevel', 'typo.navlevel']) {
    expect([run(`check ${name}`).status, run(`check --strict ${name}`).status]).toEqual([0, 1])
  }
  expect(run('bake typo.navlevel -o typo.json').stderr).toContain('agents[0].raduis')
})

it('checks every level of an LDtk project', () => {
  const open = Array(6).fill(0)
  const levels = [ldtkLevel('Open', open), ldtkLevel('Split', [0, 1, 0, 0, 1, 0]), ldtkLevel('Last', open)]
  const { run, json } = workspace({ 'game.ldtk': ldtkProject({ levels }) })
  expect(json('check --strict game.ldtk').levels).toMatchObject([
    { level: 'Open', passed: true },
    { level: 'Split', passed: false },
    { level: 'Last', passed: true },
  ])
  expect(run('check --strict game.ldtk')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('game.ldtk (Split): FAILED'),
  })
})

it("offers no fill for a room that holds a route's end or an actor", () => {
  const shapes = [2, 5].map((x) => ({ type: 'rect', paint: 'barrier', x, y: 0, width: 1, height: 4 }))
  const floors = [{ id: 'a', layers: [{ id: 'walls', shapes }] }]
  const fixesOf = (fields: object) =>
    workspace({ 'a.navlevel': levelText({ width: 12, floors, ...fields }) })
      .json('check a.navlevel')
      .levels[0].diagnostics.map(({ fix }) => fix?.type)
  const [from, to] = [
    { x: 1, y: 1 },
    { x: 9, y: 1 },
  ]
  expect(fixesOf({})).toEqual(['fill', 'fill'])
  expect(fixesOf({ routes: [{ id: 'r', from, to }] }).sort()).toEqual(['fill', undefined])
  expect(fixesOf({ actors: [{ id: 'a', at: from, goal: { type: 'seek', to: { x: 4, y: 1 } } }] })).toEqual([
    undefined,
    undefined,
  ])
})
