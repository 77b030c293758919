/** How the designer is looking at the level. None of it is in the level, and undo changes none of it. */
import { z } from 'zod'
import { create } from 'zustand'
import { BARRIER } from '../../shared/level/defaults'
import type { Agent, Floor, Level } from '../../shared/level/types'

/** What is remembered for each level. A field that is missing or bad gets its first value. */
export const viewSchema = z.object({
  /** The first floor, agent or route unless it names one. */
  floor: z.string().optional().catch(undefined),
  agent: z.string().optional().catch(undefined),
  route: z.string().optional().catch(undefined),
  hidden: z.array(z.object({ floor: z.string(), layer: z.string() })).catch([]),
  /** In cells. */
  brushSize: z.number().min(1).max(1024).catch(2),
  snap: z.boolean().catch(false),
  showEdges: z.boolean().catch(false),
  showNodes: z.boolean().catch(false),
  showMesh: z.boolean().catch(false),
  showMeshRoute: z.boolean().catch(false),
  routeStyle: z.enum(['splines', 'lines', 'off']).catch('lines'),
  showUnsmoothed: z.boolean().catch(false),
  showGrid: z.boolean().catch(true),
  showMargin: z.boolean().catch(true),
  showShading: z.boolean().catch(true),
  showContours: z.boolean().catch(false),
  showSteep: z.boolean().catch(true),
  showOtherFloors: z.boolean().catch(true),
})

export interface ViewState extends z.infer<typeof viewSchema> {
  /** An id in the table of tools. */
  tool: string
  /** `barrier` or an area's id. */
  paint: string
  /** The layer that the designer picked; until then paint goes to the fitting one. */
  layer?: string
  /** Runs the chosen route for every agent. */
  compareAgents: boolean
}

export function startingView(remembered: unknown = {}): ViewState {
  const view = viewSchema.safeParse(remembered).data ?? viewSchema.parse({})
  return { ...view, tool: 'brush', paint: BARRIER, layer: undefined, compareAgents: false }
}

export const useView = create<ViewState>(() => startingView())

export const setView: (change: Partial<ViewState>) => void = useView.setState

export function chosenFloor(level: Level, view: Pick<ViewState, 'floor'> = useView.getState()): Floor {
  return level.floors.find(({ id }) => id === view.floor) ?? level.floors[0]
}

export function chosenAgent(level: Level, view: Pick<ViewState, 'agent'> = useView.getState()): Agent {
  return level.agents.find(({ id }) => id === view.agent) ?? level.agents[0]
}

export function chosenRoute(
  level: Level,
  view: Pick<ViewState, 'route'> = useView.getState(),
): Level['routes'][number] | undefined {
  return level.routes.find(({ id }) => id === view.route) ?? level.routes[0]
}

export function isHidden(floor: string, layer: string, hidden = useView.getState().hidden): boolean {
  return hidden.some((each) => each.floor === floor && each.layer === layer)
}
