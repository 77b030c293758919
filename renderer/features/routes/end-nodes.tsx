import { memo, type ReactNode } from 'react'
import { Circle } from 'react-konva'
import type { SavedRoute } from '../../../shared/level/types'
import type { NodeView } from '../../canvas/node-view'
import { CASED, Pin, Ring } from '../../canvas/nodes'
import { showsRoutes, type NodeOverlay } from '../../canvas/overlay'
import { FAINT, INK } from '../../canvas/pen'
import { ENDS } from '../../editor/edits/items'
import { useEditor, useEditorStore, useLevel, useView } from '../../editor/hooks'
import { presentationsOf } from '../../editor/presenting'
import { agentOr, colourOfAgent, routeOr } from '../../editor/view'
import { endMarker } from '../../tools/ends'

const END_RADIUS = 6

interface RouteEndsProps {
  view: NodeView
  route: SavedRoute
  isChosen: boolean
}

/** The start is a ring and the goal a target, each inside the circle that its agent takes up. */
const RouteEnds = memo(function RouteEnds({ view, route, isChosen }: RouteEndsProps): ReactNode {
  const colour = useLevel((level) => colourOfAgent(level, route.agent))
  const body = useLevel((level) => agentOr(level, route.agent).radius) * view.scale
  return ENDS.filter((end) => view.isInView(route[end])).map((end) => {
    const { grip, ...marker } = endMarker('routes', route, end)
    const isHere = view.isHere(route[end])
    return (
      <Pin key={end} view={view} {...marker} grip={isHere ? grip : undefined} opacity={isHere ? 1 : FAINT}>
        {isChosen && body > END_RADIUS + 2 && <Ring radius={body} colour={colour} width={1} />}
        <Circle {...CASED} radius={END_RADIUS} fill={colour} />
        <Circle {...CASED} radius={end === 'from' ? 3.2 : 2.6} fill={end === 'from' ? INK.plate : colour} />
      </Pin>
    )
  })
})

/** The chosen route's ends lie on top, and so are taken first. */
function AllEnds({ view }: { view: NodeView }): ReactNode {
  const editor = useEditor()
  const routes = useLevel((level) => level.routes)
  const id = useView(({ route }) => route)
  const chosen = useLevel((level) => routeOr(level, id))
  const isShown = useEditorStore(presentationsOf, () => showsRoutes({ editor, tool: view.tool }))
  if (!isShown || !chosen) return null
  return [...routes.filter((route) => route !== chosen), chosen]
    .filter(({ from, to }) => view.isInView(from) || view.isInView(to))
    .map((route) => <RouteEnds key={route.id} view={view} route={route} isChosen={route === chosen} />)
}

export const routeEndNodes: NodeOverlay = { id: 'route-ends', layer: 'marks', order: 45, Nodes: AllEnds }
