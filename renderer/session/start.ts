import { useDocument } from '../document/store'
import { chosenAgent } from '../document/view'
import { wakeFollowersOnChange } from './follow'
import { followGraphTiles } from './graph-tiles'
import { followQuery } from './query'
import { useResults } from './results'
import { followRoutes } from './routes'
import { syncDocument } from './sync'
import { followProgress } from './tasks'

/** Counting joins the islands, which would hold up the routes under a moving brush. */
function followCounts(): void {
  followQuery(
    'counts',
    () => {
      const { level, gesture } = useDocument.getState()
      return gesture ? undefined : { agent: chosenAgent(level).id }
    },
    (counts) => useResults.setState({ counts }),
  )
}

/** Ties the window's stores to the main process. */
export function startSession(): void {
  syncDocument()
  followProgress()
  wakeFollowersOnChange()
  followRoutes()
  followGraphTiles()
  followCounts()
}
