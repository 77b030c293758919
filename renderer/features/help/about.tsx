import logo from '../../../resources/icon.svg'
import { tell } from '../../controls/dialogs'
import { useLibrary } from '../../editor/files/library'

export function showAbout(): Promise<void> {
  const { versions } = useLibrary.getState()
  return tell(
    'About Navpaint',
    <div className="brand">
      <img src={logo} alt="" width={64} height={64} />
      <div>
        <p>Paint barriers and costs, watch the routes, and ship the same routes in the game.</p>
        <p className="muted">
          Version {versions?.app} on Electron {versions?.electron}. MIT licence.
        </p>
      </div>
    </div>,
  )
}
