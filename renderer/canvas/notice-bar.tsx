import { X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { Button, IconButton } from '../controls/button'
import { useEditor } from '../editor/hooks'
import { dismissNotice } from '../editor/notice'

const MILLISECONDS_SHOWN = 10_000

export function NoticeBar(): ReactNode {
  const editor = useEditor()
  const { notice } = useStore(editor.notice)
  useEffect(() => {
    const timer = notice && setTimeout(() => dismissNotice(editor), MILLISECONDS_SHOWN)
    return () => clearTimeout(timer)
  }, [editor, notice])
  const act = (): void => {
    dismissNotice(editor)
    notice?.action?.run()
  }
  return (
    <div className="notice-slot" aria-live="polite">
      {notice && (
        <div className="notice">
          <span>{notice.text}</span>
          {notice.action && <Button onPress={act}>{notice.action.label}</Button>}
          <IconButton icon={X} label="Dismiss" tooltipPlacement="top" onPress={() => dismissNotice(editor)} />
        </div>
      )}
    </div>
  )
}
