/** How the designer is looking at the level. None of it is in the level, and undo changes none of it. */
import { z } from 'zod'
import { isRecord } from '../../shared/base/json'
import { LIMITS } from '../../shared/base/limits'
import { BARRIER } from '../../shared/level/defaults'

/** What is remembered for each level. A field that is missing or bad gets its first value. */
const rememberedSchema = z.object({
  /** The first floor, agent or route unless it names one. */
  floor: z.string().optional().catch(undefined),
  agent: z.string().optional().catch(undefined),
  route: z.string().optional().catch(undefined),
  hidden: z.array(z.object({ floor: z.string(), layer: z.string() })).catch([]),
  /** By `itemKey`. */
  hiddenItems: z.array(z.string()).catch([]),
  /** In cells. */
  brushSize: z.number().min(1).max(1024).catch(2),
  falloff: z.number().min(0).max(1024).catch(8),
  /** Of the next penalty shape, and of the next current. */
  amount: z.number().min(0).catch(3),
  currentStrength: z.number().min(0).max(LIMITS.currentStrength).catch(0.5),
  isOneWay: z.boolean().catch(false),
  snap: z.boolean().catch(false),
  routeStyle: z.enum(['splines', 'lines', 'off']).catch('lines'),
  /** The map alone, the 3D view beside it, or the 3D view alone. */
  layout: z.enum(['map', 'beside', 'space']).catch('map'),
})

/** Something that the canvas can show or leave out. Each feature declares its own. */
export interface ViewSwitch {
  key: `show${string}`
  label: string
  isOnAtFirst?: true
}

export const OTHER_FLOORS: ViewSwitch = { key: 'showOtherFloors', label: 'Other floors', isOnAtFirst: true }

export const PENALTIES: ViewSwitch = { key: 'showPenalties', label: 'Penalties', isOnAtFirst: true }

export interface ViewState extends z.infer<typeof rememberedSchema> {
  /** By their keys, the switches that the designer has touched. */
  switches: Readonly<Record<string, boolean>>
  /** `barrier` or an area's id. */
  paint: string
  /** While it is set, the tools lay this penalty in the place of the paint. */
  penalty?: string
  hiddenShapes: ReadonlySet<object>
  /** The layer that the designer picked; until then paint goes to the fitting one. */
  layer?: string
}

export function isOn({ switches }: ViewState, { key, isOnAtFirst }: ViewSwitch): boolean {
  return switches[key] ?? isOnAtFirst === true
}

/** `remembered` is what `viewToRemember` gave when the level was last open. */
export function startingView(remembered: unknown): ViewState {
  const fields = isRecord(remembered) ? remembered : {}
  const switches = Object.entries(fields).flatMap(([key, value]) =>
    key.startsWith('show') && typeof value === 'boolean' ? [[key, value] as const] : [],
  )
  return {
    ...rememberedSchema.parse(fields),
    switches: Object.fromEntries(switches),
    paint: BARRIER,
    hiddenShapes: new Set(),
  }
}

export const viewToRemember = (view: ViewState): object => ({ ...rememberedSchema.parse(view), ...view.switches })
