import { memo, type ReactNode } from 'react'
import { Group, Line } from 'react-konva'
import { boxBetween } from '../../../shared/level/edits/hit'
import type { Link } from '../../../shared/level/types'
import type { NodeView } from '../../canvas/node-view'
import { CASED, CasedLine, gripProps, linePoints, Pin, PLAIN } from '../../canvas/nodes'
import type { NodeOverlay } from '../../canvas/overlay'
import { FAINT, INK } from '../../canvas/pen'
import { ENDS } from '../../editor/edits/items'
import { useChosenAgent, useLevel, useView } from '../../editor/hooks'
import { isOn, OTHER_FLOORS } from '../../editor/view-state'
import { endMarker } from '../../tools/ends'
import { CLICK_REACH } from '../../tools/hit'
import { canGrip, type Grip } from '../../tools/tool'

const DIAMOND = [0, -6, 6, 0, 0, 6, -6, 0]
const ARROW = [7, 0, -5, 6, -5, -6]
const NOT_FOR_AGENT = '#9aa1ad'

/** An end on another floor is hollow. A link that the chosen agent may not use is grey. */
const LinkNode = memo(function LinkNode({
  view,
  link,
  agent,
}: {
  view: NodeView
  link: Link
  agent: string
}): ReactNode {
  const { id, from, to, oneWay, agents } = link
  const colour = agents && !agents.includes(agent) ? NOT_FOR_AGENT : INK.link
  const here = ENDS.filter((end) => view.isHere(link[end]))
  const body: Grip = { kind: 'body', item: { kind: 'links', id } }
  const middle = view.toLayer({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })
  const rotation = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  return (
    <Group opacity={here.length > 0 ? 1 : FAINT}>
      <CasedLine view={view} points={[from, to]} colour={colour} width={1.5} dash={[4, 5]} />
      {here.length === 2 && canGrip(view.tool, body) && (
        <Line {...PLAIN} {...gripProps(body)} points={linePoints(view, [from, to])} hitStrokeWidth={2 * CLICK_REACH} />
      )}
      {oneWay && <Line {...CASED} {...middle} rotation={rotation} points={ARROW} closed fill={colour} />}
      {ENDS.filter((end) => !here.includes(end)).map((end) => (
        <Line
          key={end}
          {...CASED}
          {...view.toLayer(link[end])}
          points={DIAMOND}
          closed
          fill={INK.plate}
          stroke={colour}
        />
      ))}
      {here.map((end) => (
        <Pin key={end} view={view} {...endMarker('links', link, end)}>
          <Line {...CASED} points={DIAMOND} closed fill={colour} />
        </Pin>
      ))}
    </Group>
  )
})

function Links({ view }: { view: NodeView }): ReactNode {
  const links = useLevel((level) => level.links)
  const agent = useChosenAgent().id
  const showsAll = useView((state) => isOn(state, OTHER_FLOORS))
  return links
    .filter(({ from, to }) => (showsAll || view.isHere(from) || view.isHere(to)) && view.isInView(boxBetween(from, to)))
    .filter(({ id }) => view.isShown({ kind: 'links', id }))
    .map((link) => <LinkNode key={link.id} view={view} link={link} agent={agent} />)
}

export const linkNodes: NodeOverlay = { id: 'links', layer: 'marks', order: 20, Nodes: Links }
