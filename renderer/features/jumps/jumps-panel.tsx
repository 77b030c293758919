import { useEffect, type ReactNode } from 'react'
import { formatCount } from '../../../shared/base/format-count'
import { MOST_JUMPS, type JumpOffer } from '../../../shared/checks/jumps'
import { nameOf } from '../../../shared/level/defaults'
import { setOptional, withId } from '../../../shared/level/edits/ids'
import { Button } from '../../controls/button'
import { EmptyNote, PanelBar } from '../../controls/layout'
import { NumberField } from '../../controls/number-field'
import { formatNumber } from '../../editor/format'
import { edit } from '../../editor/history'
import { useChosenAgent, useEditor, useEditorStore, useLevel } from '../../editor/hooks'
import { jumpTo } from '../../editor/viewport'
import { acceptJumps, keepOffered, offersOf, refuseJump } from './offers'
import './jumps.css'

function wordsFor({ drop, leap, oneWay }: JumpOffer): string {
  return oneWay ? `Drop of ${formatNumber(drop)}` : `Jump across ${formatNumber(leap)}`
}

function OfferRow({ offer }: { offer: JumpOffer }): ReactNode {
  const editor = useEditor()
  const { setState } = offersOf(editor)
  return (
    <li onPointerEnter={() => setState({ pointed: offer })} onPointerLeave={() => setState({ pointed: undefined })}>
      <Button variant="quiet" onPress={() => jumpTo(editor, offer.from)}>
        {wordsFor(offer)}{' '}
        <span className="note">
          at {formatNumber(offer.from.x)}, {formatNumber(offer.from.y)}
        </span>
      </Button>
      <Button onPress={() => acceptJumps(editor, [offer])}>Accept</Button>
      <Button variant="quiet" onPress={() => refuseJump(editor, offer)}>
        Refuse
      </Button>
    </li>
  )
}

function Offers(): ReactNode {
  const editor = useEditor()
  const agent = useChosenAgent()
  const cellSize = useLevel((level) => level.cellSize)
  const offers = useEditorStore(offersOf, (state) => state.offers) ?? []
  const isCurrent = useEditorStore(offersOf, (state) => state.isCurrent)
  useEffect(() => keepOffered(editor), [editor, agent.id])

  const field = (key: 'maxDrop' | 'maxLeap', label: string): ReactNode => (
    <NumberField
      label={label}
      value={agent[key] ?? 0}
      min={0}
      step={cellSize}
      onChange={(value) =>
        edit(editor, 'Change agent', (draft) => setOptional(withId(draft.agents, agent.id), key, value || undefined))
      }
    />
  )
  const found = offers.length === MOST_JUMPS ? `The first ${MOST_JUMPS} offers` : formatCount(offers.length, 'offer')
  const text =
    !agent.maxDrop && !agent.maxLeap
      ? `Say how far ${nameOf(agent)} drops and leaps.`
      : isCurrent
        ? `${found} for ${nameOf(agent)}, where walking is much further.`
        : 'Looking…'
  return (
    <div className="sheet-panel jumps">
      <PanelBar text={text}>
        {field('maxDrop', 'Greatest drop')}
        {field('maxLeap', 'Greatest leap')}
        <Button isDisabled={!isCurrent || offers.length === 0} onPress={() => acceptJumps(editor, offers)}>
          Accept all
        </Button>
      </PanelBar>
      <ul className="sheet-scroll" aria-label="Offered jumps">
        {offers.map((offer) => (
          <OfferRow key={JSON.stringify([offer.from, offer.to])} offer={offer} />
        ))}
      </ul>
    </div>
  )
}

export function JumpsPanel(): ReactNode {
  const hasScene = useLevel((level) => level.floors.some(({ sceneGround }) => sceneGround))
  return hasScene ? (
    <Offers />
  ) : (
    <EmptyNote>
      On a level from a 3D scene, this offers links along ledges and across gaps. Here, press <kbd>L</kbd> to draw one.
    </EmptyNote>
  )
}
