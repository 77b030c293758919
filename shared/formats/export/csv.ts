/** One floor's cells as one agent meets them: the cost, with penalties, where it can stand in the middle, and 0 where it cannot. */
import { quote } from '../../base/input-error'
import { mayUseLink } from '../../graph/links'
import { cellAt, cellIndex } from '../../surface/surface'
import { fits } from '../../surface/trace'
import type { Walker } from '../../surface/walker'
import { floorIndexOf, walkerOf } from '../../world/world'
import type { ExportFormat } from './format'
import { figure, noteIf, noteNaming, placeNotes, speedNotes } from './notes'

function* csvRows(walker: Walker): Iterable<string> {
  const { surface, costs, penalties } = walker
  const texts = Array.from(costs, String)
  const values = new Array<string>(surface.grid.columns)
  for (let row = 0; row < surface.grid.rows; row++) {
    for (let column = 0; column < values.length; column++) {
      const cell = cellAt(surface, column, row)
      const stands = costs[cell] < Infinity && fits(walker, column + 0.5, row + 0.5)
      const penalty = stands && penalties?.[cellIndex(surface, column, row)]
      values[column] = penalty ? String(figure(costs[cell] + penalty, 7)) : stands ? texts[cell] : '0'
    }
    yield `${values.join()}\n`
  }
}

export const csvFormat: ExportFormat = {
  id: 'csv',
  label: 'Cost grid',
  summary: 'A cost for each cell, and 0 where the agent does not fit, for grid libraries.',
  extension: 'csv',
  perAgent: true,
  perFloor: true,
  write({ level, world, agent, floor }) {
    const index = floorIndexOf(world, floor)
    const walker = walkerOf(world, agent, index)
    const { id, heights } = walker.surface
    const others = level.floors.filter((each) => each.id !== id)
    const doors = world.doors.filter((door) => door.floor === index)
    const links = world.links.filter((link) => mayUseLink(link, walker.agent.id))
    return {
      content: csvRows(walker),
      notes: [
        ...noteNaming(`A cost grid holds one floor, ${quote(id)}, and leaves out the others`, others),
        ...noteNaming('A cost grid cannot switch doors, so these stay as the level has them', doors),
        ...noteNaming('A cost grid has no links, so these are left out', links),
        ...noteNaming(
          'A cost grid has no directions, so these currents, one-way or not, are left out',
          level.floors[index].currents ?? [],
        ),
        ...speedNotes(walker, 'A cost grid'),
        ...placeNotes(level, 'A cost grid'),
        ...noteIf(heights, 'A cost grid has no heights: steep cells are blocked, but slopes and climbs cost nothing.'),
      ],
    }
  },
}
