import '@fontsource-variable/inter/wght.css'
import './theme/tokens.css'
import './theme/base.css'
import './controls/controls.css'
import './panels/panels.css'
import { createRoot } from 'react-dom/client'
// Features' styles come after those that they build on.
import { App } from './app/app'
import { startApp } from './app/start'

startApp()

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
