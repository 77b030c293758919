import './theme/tokens.css'
import './theme/base.css'
import './controls/controls.css'
import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { listenForShortcuts } from './commands/shortcuts'

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
listenForShortcuts()
