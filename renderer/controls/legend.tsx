import type { CSSProperties, ReactNode } from 'react'
import './legend.css'

interface Key {
  label: string
  /** Any CSS background; for a ring, a plain colour. */
  colour: string
  shape?: 'ring' | 'line'
}

/** What the colours on the canvas mean. */
export function Legend({ label, keys }: { label: string; keys: readonly Key[] }): ReactNode {
  return (
    <ul className="legend" aria-label={label}>
      {keys.map(({ label: meaning, colour, shape = '' }) => (
        <li key={`${colour} ${shape}`}>
          <span className={`legend-mark ${shape}`} style={{ '--mark': colour } as CSSProperties} />
          {meaning}
        </li>
      ))}
    </ul>
  )
}
