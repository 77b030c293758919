import { X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { Button, IconButton } from '../controls/button'
import { dismissNotice, useNotice } from '../document/notice'

const MILLISECONDS_SHOWN = 10_000

export function NoticeBar(): ReactNode {
  const { notice } = useNotice()
  useEffect(() => {
    const timer = notice && setTimeout(dismissNotice, MILLISECONDS_SHOWN)
    return () => clearTimeout(timer)
  }, [notice])
  const act = (): void => {
    dismissNotice()
    notice?.action?.run()
  }
  return (
    <div className="notice-slot" aria-live="polite">
      {notice && (
        <div className="notice">
          <span>{notice.text}</span>
          {notice.action && <Button onPress={act}>{notice.action.label}</Button>}
          <IconButton icon={X} label="Dismiss" tooltipPlacement="top" onPress={dismissNotice} />
        </div>
      )}
    </div>
  )
}
