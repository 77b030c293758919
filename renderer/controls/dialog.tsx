import { X } from 'lucide-react'
import { useCallback, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { Button, Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { HeldContext } from './button'
import { RefusalContext } from './typing'

interface DialogProps {
  title: string
  /** Called on Esc and by the close button. */
  onClose: () => void
  /** Called on Enter in a field, once the field has committed its text. */
  onSubmit?: () => void
  /** The buttons at the foot, the main one last. */
  actions?: ReactNode
  /** In CSS pixels. */
  width?: number
  role?: 'dialog' | 'alertdialog'
  /** For a dialog that holds a lot of work: Esc in a field never closes it. */
  guardsFields?: boolean
  children: ReactNode
}

export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, onSubmit, actions, width = 440, role, guardsFields, children } = props
  const [refusals, setRefusals] = useState(0)
  const hold = useCallback(() => {
    setRefusals((count) => count + 1)
    return () => setRefusals((count) => count - 1)
  }, [])
  const isEnterDown = useRef(false)
  const isEnter = ({ key, target }: KeyboardEvent): boolean => key === 'Enter' && target instanceof HTMLInputElement
  const keys = {
    onKeyDownCapture: (event: KeyboardEvent) => (isEnterDown.current = isEnter(event) && !event.repeat),
    // The Enter that opened the dialog is released in it too.
    onKeyUpCapture: (event: KeyboardEvent) => isEnterDown.current && isEnter(event) && refusals === 0 && onSubmit?.(),
    onKeyDown(event: KeyboardEvent) {
      if (!guardsFields || event.key !== 'Escape' || !(event.target instanceof HTMLInputElement)) return
      event.stopPropagation()
    },
  }
  return (
    <ModalOverlay className="overlay" isOpen onOpenChange={onClose}>
      <Modal className="modal" style={{ width }}>
        <AriaDialog className="dialog" role={role}>
          <div className="dialog-header">
            <Heading slot="title">{title}</Heading>
            <Button className="icon-button" aria-label="Close" onPress={onClose}>
              <X size={16} aria-hidden />
            </Button>
          </div>
          <div className="dialog-body" {...keys}>
            <RefusalContext value={hold}>{children}</RefusalContext>
          </div>
          {actions && (
            <div className="dialog-actions">
              <HeldContext value={refusals > 0}>{actions}</HeldContext>
            </div>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
