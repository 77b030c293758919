/** A feature can take over the canvas, as a playtest does. The others then keep out of its way. */
import { editorStore, type Editor } from './editor'

interface Presentation {
  /** Where its doors are not as the level has them: those that are open, and how to shut one. */
  doors?: { open: ReadonlySet<string>; shut(id: string): void }
}

/** By the name of the feature that presents. */
export const presentationsOf = editorStore<{ shown: ReadonlyMap<string, Presentation> }>({ shown: new Map() })

/** With nothing, ends that feature's presentation. */
export function present(editor: Editor, feature: string, presentation?: Presentation): void {
  const shown = new Map(presentationsOf(editor).getState().shown)
  if (presentation) shown.set(feature, presentation)
  else shown.delete(feature)
  presentationsOf(editor).setState({ shown })
}

export function isPresenting(editor: Editor, besides?: string): boolean {
  return [...presentationsOf(editor).getState().shown.keys()].some((feature) => feature !== besides)
}

export function presentedDoors(editor: Editor): Presentation['doors'] {
  return [...presentationsOf(editor).getState().shown.values()].find(({ doors }) => doors)?.doors
}
