/** The pieces that panels are laid out with. */
import type { ReactNode } from 'react'

/** A padded column of fields. */
export function Fields({ children }: { children: ReactNode }): ReactNode {
  return <div className="fields">{children}</div>
}

/** Two short fields side by side. */
export function FieldPair({ children }: { children: ReactNode }): ReactNode {
  return <div className="field-pair">{children}</div>
}

/** A line of buttons at the head of a panel, after a few words of help. */
export function PanelBar({ text, children }: { text?: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="panel-bar">
      <span className="muted ellipsis">{text}</span>
      {children}
    </div>
  )
}

export function EmptyNote({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty-note">{children}</p>
}
