import type { ReactNode } from 'react'
import { Section } from '../../controls/section'
import { shownWorld } from '../../editor/cells'
import { formatNumber } from '../../editor/format'
import { useEditor, useResults } from '../../editor/hooks'
import { agentOr } from '../../editor/view'
import { profileOf } from './profile'

/** A level route has none. */
export function HeightProfile({ route }: { route: string }): ReactNode {
  const editor = useEditor()
  const points = useResults((results) => results.previews.get(route)?.route.points) ?? []
  const { level } = editor
  const { floats = false } = agentOr(level, level.routes.find(({ id }) => id === route)?.agent)
  const profile = profileOf(shownWorld(editor), points, floats)
  const heights = profile.map(([, height]) => height)
  const low = heights.reduce((a, b) => Math.min(a, b), Infinity)
  const high = heights.reduce((a, b) => Math.max(a, b), -Infinity)
  if (!(high - low > 1e-6 * level.cellSize)) return null
  const length = profile[profile.length - 1][0] || 1
  const climb = heights.reduce((sum, height, index) => sum + Math.max(0, height - (heights[index - 1] ?? height)), 0)
  const line = profile
    .map(([along, height]) => `${(100 * along) / length},${90 - (80 * (height - low)) / (high - low)}`)
    .join(' ')
  const summary = `Lowest ${formatNumber(low)} · highest ${formatNumber(high)} · climbs ${formatNumber(climb)}`
  return (
    <Section title="Height profile">
      <svg
        className="height-profile"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label="Height along the route"
      >
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <p className="note">{summary}</p>
    </Section>
  )
}
