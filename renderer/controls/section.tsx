import { ChevronRight } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button } from 'react-aria-components'

interface SectionProps {
  title: string
  /** Icon buttons at the right of the title. */
  actions?: ReactNode
  defaultExpanded?: boolean
  children: ReactNode
}

/** A titled part of a side panel. Folded, it renders nothing, so its content costs nothing while painting. */
export function Section({ title, actions, defaultExpanded = true, children }: SectionProps): ReactNode {
  const [isExpanded, setExpanded] = useState(defaultExpanded)
  return (
    <section className="section" aria-label={title}>
      <div className="section-header">
        <h2>
          <Button className="section-toggle" aria-expanded={isExpanded} onPress={() => setExpanded(!isExpanded)}>
            <ChevronRight size={14} aria-hidden />
            {title}
          </Button>
        </h2>
        {isExpanded && actions}
      </div>
      {isExpanded && <div className="section-body">{children}</div>}
    </section>
  )
}
