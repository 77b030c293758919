import { useLayoutEffect, useRef, type ReactNode } from 'react'
import type { Editor } from '../editor/editor'
import { useEditor } from '../editor/hooks'
import { sceneOf, type DrawnOverlay, type Overlay } from './overlay'

/** Draws at most once a frame. Returns the function that stops. */
function keepDrawn(editor: Editor, canvas: HTMLCanvasElement, overlays: readonly DrawnOverlay[]): () => void {
  // Without a graphics card, most of a frame would go on compositing the page behind a canvas that is not opaque.
  const pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D
  const backdrop = getComputedStyle(canvas).getPropertyValue('--canvas')
  let frame: number | undefined

  function draw(): void {
    frame = undefined
    const scene = sceneOf(editor)
    const [width, height] = [scene.width, scene.height].map((side) => Math.round(side * scene.density))
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height })
      Object.assign(canvas.style, { width: `${width / scene.density}px`, height: `${height / scene.density}px` })
    }
    pen.fillStyle = backdrop
    pen.fillRect(0, 0, width, height)
    for (const overlay of overlays) {
      pen.save()
      pen.scale(scene.density, scene.density)
      overlay.draw(pen, scene)
      pen.restore()
    }
  }

  const redraw = (): void => void (frame ??= requestAnimationFrame(draw))
  const stops = [editor.onChange(redraw), ...overlays.flatMap(({ watch }) => watch?.(editor, redraw) ?? [])]
  draw()
  return () => {
    for (const stop of stops) stop()
    if (frame !== undefined) cancelAnimationFrame(frame)
  }
}

/** The overlays under the marks. Nothing on it can be taken hold of. */
export function GroundCanvas({ overlays }: { overlays: readonly Overlay[] }): ReactNode {
  const editor = useEditor()
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    const drawn = overlays.filter((overlay): overlay is DrawnOverlay => overlay.layer === 'ground')
    return canvas.current ? keepDrawn(editor, canvas.current, drawn) : undefined
  }, [editor, overlays])
  return <canvas ref={canvas} className="ground-canvas" />
}
