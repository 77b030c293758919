import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { startApp } from './app/start'
import { followChecks } from './checks/follow'
import { keepNativeMenu } from './commands/native-menu'
import { listenForShortcuts } from './commands/shortcuts'
import { keepViewInStep } from './document/follow'
import { useDocument } from './document/store'
import { followSources } from './import/follow-sources'
import { offerToReconnect } from './import/reconnecting'
import { followMesh } from './navmesh/store'
import { connectPlaytest } from './playtest/play'
import { startSession } from './session/start'
import '@fontsource-variable/inter/wght.css'
import './theme/tokens.css'
import './theme/base.css'
import './controls/controls.css'

startSession()
followSources()
useDocument.subscribe(
  ({ generation }, previous) => generation !== previous.generation && queueMicrotask(offerToReconnect),
)
keepViewInStep()
followChecks()
followMesh()
connectPlaytest()
keepNativeMenu()
void startApp()

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
listenForShortcuts()
