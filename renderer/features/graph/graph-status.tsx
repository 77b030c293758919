import type { ReactNode } from 'react'
import { formatCount } from '../../../shared/base/format-count'
import { useLasting } from '../../controls/lasting'
import { useEditorStore, useResults } from '../../editor/hooks'
import { graphStateOf } from './graph-state'

/** Milliseconds that work may take before it shows, so that quick work does not flicker. */
const QUICK = 250

export function GraphStatus(): ReactNode {
  const counts = useEditorStore(graphStateOf, (graph) => graph.counts)
  const failure = useResults((results) => results.failure)
  const current = useResults((results) => results.current)
  const isSlow = useLasting(!current, QUICK)
  const isBehind = isSlow || !counts
  return (
    <>
      {counts && (
        <span className="status-counts">
          {[
            formatCount(counts.nodes, 'node'),
            formatCount(counts.edges, 'edge'),
            formatCount(counts.islands, 'island'),
          ].join(' · ')}
        </span>
      )}
      <span
        className={`status-graph ${failure ? 'failed' : isBehind ? 'behind' : ''}`}
        aria-busy={!current}
        title={failure}
      >
        {failure ? `Graph failed: ${failure}` : isBehind ? 'Updating the graph…' : 'Graph is current'}
      </span>
    </>
  )
}
