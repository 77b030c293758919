/** Works the tools as a designer's hand would, with no window: ten pixels to a world unit. */
import { beforeEach } from 'vitest'
import { distance, type Pair, type Point } from '../../shared/base/geometry'
import { createLevel } from '../../shared/level/create'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxAround } from '../../shared/level/edits/hit'
import type { Level } from '../../shared/level/types'
import { FEATURES } from '../app/features'
import { paintUnder } from '../editor/cells'
import { createEditor, type Editor } from '../editor/editor'
import { ENDS } from '../editor/edits/items'
import { chosenFloor } from '../editor/view'
import { startingView } from '../editor/view-state'
import { painting } from '../features/painting/index'
import { placeMarker } from '../features/places/place-tool'
import { actorMarkers, pickupMarker, switchMarker } from '../features/playtest/cast-markers'
import { activeTool, movePointer, pressPointer, releasePointer } from '../tools/active-tool'
import { endMarker } from '../tools/ends'
import { HANDLE_REACH, handlesOf } from '../tools/handles'
import { CLICK_REACH, itemsInBox } from '../tools/hit'
import { handleGrip } from '../tools/select'
import { canGrip, type Grip, type PointerInput } from '../tools/tool'

/** The editor of the test that is running. */
export let editor: Editor

export type Keys = Partial<Omit<PointerInput, 'point' | 'pixel'>>

const PIXEL = 0.1

/** Stands in for Konva's hit testing: the topmost thing within reach that the tool can take hold of. */
function gripAt(point: Point): Grip | undefined {
  const { level, selection } = editor.document.getState()
  const floor = chosenFloor(editor).id
  const { frame, handles } = handlesOf(level, selection, floor, PIXEL)
  const isSelected = (id: string) => selection.some((item) => item.kind === 'actors' && item.id === id)
  const markers = [
    ...(['links', 'routes'] as const).flatMap((kind) =>
      level[kind].flatMap((pair) => ENDS.map((end) => endMarker(kind, pair, end))),
    ),
    ...level.places.map(placeMarker),
    ...level.pickups.map(pickupMarker),
    ...level.doors.flatMap((door) => (door.switch ? switchMarker(door.id, door.switch) : [])),
    ...level.actors.flatMap((actor) => actorMarkers(actor, 0).slice(0, isSelected(actor.id) ? undefined : 1)),
  ].filter(({ at }) => floorIdOf(level, at) === floor)
  const pins = [
    ...markers,
    ...handles.map((handle) => ({ at: handle.at, reach: HANDLE_REACH, grip: handleGrip(handle, frame!) })),
  ]
  const bodies = itemsInBox(editor, boxAround(point, CLICK_REACH * PIXEL)).flatMap((item): Grip[] =>
    item.kind === 'doors' || item.kind === 'links' ? [{ kind: 'body', item }] : [],
  )
  const near = pins.filter(({ at, reach }) => distance(at, point) <= reach * PIXEL).map(({ grip }) => grip)
  return [...bodies, ...near].findLast((grip) => canGrip(activeTool(editor), grip))
}

export function inputAt([x, y]: Pair, keys: Keys = {}): PointerInput {
  const modifiers = { rightButton: false, double: false, shift: false, alt: false, ctrl: false, ...keys }
  return { point: { x, y }, pixel: PIXEL, grip: gripAt({ x, y }), ...modifiers }
}

export function openYard(fields: Partial<Record<keyof Level, unknown>> = {}): Level {
  editor = createEditor({
    level: createLevel({ ...fields, width: 20, height: 20 }),
    file: { document: 1, name: 'yard', exports: [] },
    problems: [],
    images: { heights: new Map(), backgrounds: new Map() },
    view: startingView({}),
    dirty: false,
  })
  painting.start!(editor)
  return editor.level
}

/** Gives each test of the file an empty level of 20 by 20 cells. */
export function startEachInYard(): void {
  beforeEach(() => void openYard())
}

/** Presses at the first point and moves through the rest. */
export function hold(path: Pair[], keys?: Keys): void {
  pressPointer(editor, inputAt(path[0], keys))
  for (const point of path.slice(1)) movePointer(editor, inputAt(point, keys))
}

export function drag(path: Pair[], keys?: Keys): void {
  hold(path, keys)
  releasePointer(editor, inputAt(path.at(-1)!, keys))
}

export function click(point: Pair, keys?: Keys): void {
  movePointer(editor, inputAt(point, keys))
  drag([point], keys)
}

export const shapesOn = (layer: string, floor = 0) =>
  editor.level.floors[floor].layers.find(({ id }) => id === layer)!.shapes
export const paintAt = (column: number, row: number) => paintUnder(editor, { x: column + 0.5, y: row + 0.5 })
export const steps = () => editor.document.getState().past.map(({ label }) => label)
export const selection = () => editor.document.getState().selection
export const notice = () => editor.notice.getState().notice

export const TOOLS = Object.fromEntries(FEATURES.flatMap(({ tools = [] }) => tools.map(({ id, tool }) => [id, tool])))
