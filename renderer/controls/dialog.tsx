import { X } from 'lucide-react'
import { useRef, type KeyboardEvent, type ReactNode } from 'react'
import { Dialog as AriaDialog, Button, Heading, Modal, ModalOverlay } from 'react-aria-components'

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
  children: ReactNode
}

export function Dialog({ title, onClose, onSubmit, actions, width = 440, role, children }: DialogProps): ReactNode {
  const isEnterDown = useRef(false)
  const isEnter = ({ key, target }: KeyboardEvent): boolean => key === 'Enter' && target instanceof HTMLInputElement
  const keys = {
    onKeyDownCapture: (event: KeyboardEvent) => (isEnterDown.current = isEnter(event) && !event.repeat),
    // The Enter that opened the dialog is released in it too.
    onKeyUpCapture: (event: KeyboardEvent) => isEnterDown.current && isEnter(event) && onSubmit?.(),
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
            {children}
          </div>
          {actions && <div className="dialog-actions">{actions}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
