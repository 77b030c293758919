import { JUMP, type JumpOffer } from '../../../shared/checks/jumps'
import { newThing } from '../../../shared/level/edits/ids'
import { roundLength } from '../../../shared/level/edits/tidy'
import type { Place } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import { editorStore, type Editor } from '../../editor/editor'
import { edit } from '../../editor/history'
import { keepAnswered } from '../../editor/main-process/queries'
import { chosenAgent } from '../../editor/view'

/** The drops and jumps that are on offer for the chosen agent, while their panel is open. */
interface Offers {
  /** None while they are not looked for. */
  offers?: readonly JumpOffer[]
  /** They are of the level as it is. */
  isCurrent: boolean
  pointed?: JumpOffer
}

export const offersOf = editorStore<Offers>({ isCurrent: false })

/** Gives the function that stops. */
export function keepOffered(editor: Editor): () => void {
  const { setState } = offersOf(editor)
  const stop = keepAnswered(editor, {
    name: 'jumps',
    slow: { label: 'Looking for jumps' },
    params: () => ({ agent: chosenAgent(editor).id }),
    onStale: () => setState({ isCurrent: false }),
    onAnswer: ({ result }) => setState({ offers: result, isCurrent: true }, true),
  })
  return () => {
    stop()
    setState({ isCurrent: false }, true)
  }
}

/** They leave the list at once, so that a second click cannot take one twice. */
function settle(
  editor: Editor,
  label: string,
  taken: readonly JumpOffer[],
  recipe: (draft: Level, agent: string) => void,
): void {
  const agent = chosenAgent(editor).id
  if (!edit(editor, label, (draft) => recipe(draft, agent))) return
  offersOf(editor).setState(({ offers }) => ({
    offers: offers?.filter((offer) => !taken.includes(offer)),
    pointed: undefined,
  }))
}

const placeOf = (level: Level, { x, y, floor }: Place): Place => ({
  x: roundLength(level, x),
  y: roundLength(level, y),
  floor,
})

/** Each becomes a link for this agent alone. */
export function acceptJumps(editor: Editor, offers: readonly JumpOffer[]): void {
  settle(editor, offers.length === 1 ? 'Accept jump' : 'Accept jumps', offers, (draft, agent) => {
    for (const { from, to, oneWay } of offers) {
      const ends = { from: placeOf(draft, from), to: placeOf(draft, to) }
      draft.links.push({
        ...newThing(oneWay ? 'drop' : 'jump', draft.links),
        ...ends,
        ...(oneWay && { oneWay }),
        agents: [agent],
      })
    }
  })
}

export function refuseJump(editor: Editor, offer: JumpOffer): void {
  settle(editor, 'Refuse jump', [offer], (draft, agent) => {
    draft.dismissed = [
      ...(draft.dismissed ?? []),
      { kind: JUMP, agent, at: placeOf(draft, offer.from), reason: 'Refused' },
    ]
  })
}
