import { create } from 'zustand'

/** The panels that were asked for, the latest first. Each group shows its latest, or else its first. */
export const useShownPanels = create<{ recent: readonly string[] }>(() => ({ recent: [] }))

/** Its group goes back to the panel that it showed before. */
export function putPanelAway(id: string): void {
  const { recent } = useShownPanels.getState()
  if (recent.includes(id)) useShownPanels.setState({ recent: recent.filter((each) => each !== id) })
}

export function showPanel(id: string): void {
  const { recent } = useShownPanels.getState()
  if (recent[0] !== id) useShownPanels.setState({ recent: [id, ...recent.filter((each) => each !== id)] })
}
