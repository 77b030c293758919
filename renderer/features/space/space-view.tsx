import { useContext, useEffect, useRef, useState, type ReactNode } from 'react'
import { EmptyNote } from '../../controls/layout'
import { Switch } from '../../controls/switch'
import { useEditor, useView } from '../../editor/hooks'
import { setSwitch } from '../../editor/view'
import { isOn } from '../../editor/view-state'
import { FeaturesContext } from '../slot'
import { CUT_AWAY } from './shown-ground'
import './space.css'

function Stage(): ReactNode {
  const editor = useEditor()
  const features = useContext(FeaturesContext)
  const element = useRef<HTMLDivElement>(null)
  const isCut = useView((view) => isOn(view, CUT_AWAY))
  const [hasWebGl, setHasWebGl] = useState(true)

  useEffect(() => {
    const host = element.current
    const [solid, flat] = [document.createElement('canvas'), document.createElement('canvas')]
    const [context, pen] = [solid.getContext('webgl2', { alpha: false }), flat.getContext('2d')]
    if (!host || !context || !pen) return setHasWebGl(false)
    const closing = new AbortController()
    const painters = features
      .flatMap(({ overlays = [] }) => overlays.flatMap((overlay) => ('painter' in overlay && overlay.painter) || []))
      .sort((a, b) => a.order - b.order)
    const overlays = features.flatMap(({ inSpace }) => inSpace ?? [])
    host.replaceChildren(solid, flat)
    void import('./stage').then(({ runStage }) => {
      if (!closing.signal.aborted) runStage(editor, { host, context, pen, painters, overlays }, closing.signal)
    })
    return () => closing.abort()
  }, [editor, features])

  if (!hasWebGl) {
    return (
      <EmptyNote>
        The 3D view needs WebGL 2, which this computer’s graphics driver does not offer. Everything else works. Press{' '}
        <kbd>F3</kbd> to close it.
      </EmptyNote>
    )
  }
  return (
    <>
      <div ref={element} className="space-canvas" role="application" aria-label="3D view" aria-busy tabIndex={0} />
      <div className="space-keys">
        <Switch label="Cut away" isSelected={isCut} onChange={(isShown) => setSwitch(editor, CUT_AWAY, isShown)} />
        <span className="note ellipsis">Middle or Space drag orbits, and with Shift pans</span>
      </div>
    </>
  )
}

export function SpaceView(): ReactNode {
  const editor = useEditor()
  const isOpen = useView(({ layout }) => layout !== 'map')
  return (
    isOpen && (
      <div className="space-view">
        <Stage key={editor.id} />
      </div>
    )
  )
}
