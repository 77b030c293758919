import './canvas.css'
import Konva from 'konva'
import { useEffect, useRef, type ReactNode } from 'react'
import { Layer, Shape, Stage } from 'react-konva'
import { useCamera } from '../document/camera'
import { useImages } from '../document/images'
import { useDocument } from '../document/store'
import { useView } from '../document/view'
import { connectTools } from '../tools/active-tool'
import { NoticeBar } from './notice-bar'
import { currentScene, stopAll, type Overlay } from './overlay'
import { OVERLAYS } from './overlays/table'
import { listenToCanvas } from './pointer-input'

/** Draws its overlays at most once a frame, straight from the stores: no pointer move goes through React. */
function OverlayLayer({ name }: { name: Overlay['layer'] }): ReactNode {
  const layer = useRef<Konva.Layer>(null)
  useEffect(() => {
    const redraw = (): void => void layer.current?.batchDraw()
    const watchers = OVERLAYS.flatMap((overlay) => (overlay.layer === name && overlay.watch) || [])
    const stores = [useDocument, useView, useCamera, useImages]
    redraw()
    return stopAll([...stores.map((store) => store.subscribe(redraw)), ...watchers.map((watch) => watch(redraw))])
  }, [name])
  return (
    <Layer ref={layer} listening={false}>
      {OVERLAYS.filter((overlay) => overlay.layer === name).map(({ id, draw }) => (
        <Shape key={id} name={id} sceneFunc={(context) => draw(context._context, currentScene())} />
      ))}
    </Layer>
  )
}

function keepMeasured(element: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    Konva.pixelRatio = devicePixelRatio
    useCamera.setState({ width: element.clientWidth, height: element.clientHeight, density: devicePixelRatio })
  })
  // This box also changes when the window moves to a screen of another density.
  observer.observe(element, { box: 'device-pixel-content-box' })
  return () => observer.disconnect()
}

export function LevelCanvas(): ReactNode {
  const host = useRef<HTMLDivElement>(null)
  const width = useCamera((state) => state.width)
  const height = useCamera((state) => state.height)
  const density = useCamera((state) => state.density)
  useEffect(() => {
    if (!host.current) return undefined
    return stopAll([connectTools(), keepMeasured(host.current), listenToCanvas(host.current)])
  }, [])
  return (
    <>
      <div ref={host} className="level-canvas" role="application" aria-label="Level canvas" tabIndex={0}>
        {width > 0 && height > 0 && (
          <Stage key={density} width={width} height={height} listening={false}>
            <OverlayLayer name="ground" />
            <OverlayLayer name="marks" />
          </Stage>
        )}
      </div>
      <NoticeBar />
    </>
  )
}
