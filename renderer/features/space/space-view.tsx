import { useContext, useEffect, useRef, useState, type ReactNode } from 'react'
import { EmptyNote } from '../../controls/layout'
import { useEditor, useView } from '../../editor/hooks'
import { FeaturesContext } from '../slot'
import './space.css'

function Stage(): ReactNode {
  const editor = useEditor()
  const features = useContext(FeaturesContext)
  const element = useRef<HTMLDivElement>(null)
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
      <p className="space-keys note">Middle or Space drag orbits · with Shift it pans · Shift+C cuts away</p>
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
