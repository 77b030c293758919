import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Dialog as AriaDialog, Button, Heading, Modal, ModalOverlay } from 'react-aria-components'

interface DialogProps {
  title: string
  /** Called on Esc and by the close button. */
  onClose: () => void
  /** The buttons at the foot, the main one last. */
  actions?: ReactNode
  /** In CSS pixels. */
  width?: number
  role?: 'dialog' | 'alertdialog'
  children: ReactNode
}

export function Dialog({ title, onClose, actions, width = 440, role, children }: DialogProps): ReactNode {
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
          <div className="dialog-body">{children}</div>
          {actions && <div className="dialog-actions">{actions}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}
