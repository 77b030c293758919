import type { Overlay } from '../canvas/overlay'
import { useWatch } from '../search/watch'
import { usePlay } from './play'

/** Keeps the saved routes out of the way of a playtest or a search, unless the designer takes the route tool. */
export function whileEditing(overlay: Overlay): Overlay {
  return {
    ...overlay,
    draw(context, scene) {
      const isWatching = usePlay.getState().playtest !== undefined || useWatch.getState().shown !== undefined
      if (!isWatching || scene.view.tool === 'route') overlay.draw(context, scene)
    },
  }
}
