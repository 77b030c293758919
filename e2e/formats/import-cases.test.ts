/** Small maps that were once imported wrongly, and LDtk's own samples, through the command line. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { workspace } from '../cli/navpaint'

const SHARED = join(import.meta.dirname, '../../../shared')
const hasData = existsSync(join(SHARED, 'cases/imports.json'))
const cases = hasData ? JSON.parse(readFileSync(join(SHARED, 'cases/imports.json'), 'utf8')) : []

describe.skipIf(!hasData)('the cases in ../shared/cases', () => {
  test('are there', () => expect(cases.length).toBeGreaterThan(10))

  test.each(cases)('$file: $why', ({ file, args = [], routes = [], barrierCells }) => {
    const { run, json, write } = workspace()
    expect(run('import -o a.navlevel', join(SHARED, 'cases', file), ...args).status).toBe(0)
    if (barrierCells !== undefined) return expect(json('info a.navlevel').floors[0].cells.barrier).toBe(barrierCells)
    const point = ([x, y]) => ({ x, y })
    write('q.json', JSON.stringify(routes.map(({ from, to }) => ({ from: point(from), to: point(to), maxSnap: 0 }))))
    const found = json('route a.navlevel --queries q.json')
    routes.forEach(({ length }, at) => {
      expect(found[at].status).toBe(length ? 'found' : 'unreachable')
      if (length) expect(found[at].length).toSatisfy((value) => value >= length[0] && value <= length[1])
    })
  })
})

describe.skipIf(!hasData).each(['Typical_TopDown_example', 'WorldMap_GridVania_layout'])('LDtk’s %s', (name) => {
  const file = join(SHARED, 'data/formats/ldtk/samples', `${name}.ldtk`)
  const rooms = () => JSON.parse(readFileSync(file, 'utf8')).levels
  const entitiesOf = (room, classes) =>
    room.layerInstances.flatMap((layer) => layer.entityInstances).filter((each) => classes.test(each.__identifier))

  test('ships as one world, with each door and spawn point where LDtk has it', () => {
    const { run, read } = workspace()
    run('import -o world.navlevel --level all', file)
    expect(run('bake world.navlevel -o world.pathmap.json').status).toBe(0)
    const { doors, places, links } = JSON.parse(read('world.pathmap.json'))
    const iids = (classes) => rooms().flatMap((room) => entitiesOf(room, classes).map(({ iid }) => iid))
    expect(doors.map(({ id }) => id).sort()).toEqual(iids(/^Door$/).sort())
    expect(links.length > 0).toBe(iids(/^Teleport$/).length > 0)
    expect(iids(/^Player(Start)?$/)).not.toEqual([])
    for (const room of rooms()) {
      for (const { iid, px, __pivot, width, height } of entitiesOf(room, /^(Player(Start)?|Exit)$/)) {
        const x = room.worldX + px[0] + (0.5 - __pivot[0]) * width
        const y = room.worldY + px[1] + (0.5 - __pivot[1]) * height
        expect(places.find(({ id }) => id === iid)?.at, iid).toMatchObject({ x, y })
      }
    }
  })

  test('ships as a folder of rooms with the same areas and agents', () => {
    const { run, read, path } = workspace()
    expect(run('import -o rooms/', file).status).toBe(0)
    expect(readdirSync(path('rooms'))).toHaveLength(rooms().length)
    const levels = rooms().map(({ identifier }) => JSON.parse(read(`rooms/${identifier}.navlevel`)))
    expect(new Set(levels.map(({ areas, agents }) => JSON.stringify([areas, agents]))).size).toBe(1)
    expect(levels.map(({ doors = [] }) => doors.length)).toEqual(
      rooms().map((room) => entitiesOf(room, /^Door$/).length),
    )
  })
})
