import Konva from 'konva'
import { memo, useEffect, useLayoutEffect, useRef, useSyncExternalStore, type ReactNode, type RefObject } from 'react'
import { Group, Layer, Shape, Stage } from 'react-konva'
import { useStore } from 'zustand'
import type { Point } from '../../shared/base/geometry'
import type { Editor } from '../editor/editor'
import { useEditor, useEditorStore } from '../editor/hooks'
import { currentViewport } from '../editor/viewport'
import { toolStateOf } from '../tools/active-tool'
import type { Grip } from '../tools/tool'
import { GroundCanvas } from './ground-canvas'
import { mapLens } from './lens'
import { useNodeView } from './node-view'
import { gripOf } from './nodes'
import { sceneOf, type NodeOverlay, type Overlay } from './overlay'
import { listenToCanvas } from './pointer-input'
import './canvas.css'

const NodesOf = memo(function NodesOf({ overlay: { Nodes } }: { overlay: NodeOverlay }): ReactNode {
  return <Nodes view={useNodeView()} />
})

/** Keeps an overlay's nodes on the level's corner, so that a pan renders none of them again. */
function NodeGroup({ overlay }: { overlay: NodeOverlay }): ReactNode {
  const editor = useEditor()
  const cornerAlong = (axis: 'x' | 'y'): number => currentViewport(editor).toScreen(editor.level.origin)[axis]
  const x = useSyncExternalStore(editor.onChange, () => cornerAlong('x'))
  const y = useSyncExternalStore(editor.onChange, () => cornerAlong('y'))
  return (
    <Group x={x} y={y}>
      <NodesOf overlay={overlay} />
    </Group>
  )
}

interface MarksProps {
  overlays: readonly Overlay[]
  layer: RefObject<Konva.Layer | null>
}

/** Drawn at most once a frame. Its hit canvas is kept only while the tool can take hold of something. */
function Marks({ overlays, layer }: MarksProps): ReactNode {
  const editor = useEditor()
  const isListening = useEditorStore(toolStateOf, ({ tool }) => tool.grips !== undefined)
  useEffect(() => {
    const redraw = (): void => void layer.current?.batchDraw()
    const stops = [
      editor.onChange(redraw),
      editor.pointer.subscribe(redraw),
      ...overlays.flatMap((each) => (each.layer === 'marks' && 'draw' in each && each.watch?.(editor, redraw)) || []),
    ]
    return () => stops.forEach((stop) => stop())
  }, [editor, overlays, layer])
  return (
    <Layer ref={layer} listening={isListening}>
      {overlays
        .filter((overlay) => overlay.layer === 'marks')
        .map((overlay) =>
          'draw' in overlay ? (
            <Shape key={overlay.id} listening={false} sceneFunc={(pen) => overlay.draw(pen, sceneOf(editor))} />
          ) : (
            <NodeGroup key={overlay.id} overlay={overlay} />
          ),
        )}
    </Layer>
  )
}

function keepMeasured(editor: Editor, element: HTMLElement): () => void {
  const measure = (): void => {
    Konva.pixelRatio = devicePixelRatio
    editor.camera.setState({ width: element.clientWidth, height: element.clientHeight, density: devicePixelRatio })
  }
  measure()
  const observer = new ResizeObserver(measure)
  // This box also changes when the window moves to a screen of another density.
  observer.observe(element, { box: 'device-pixel-content-box' })
  return () => observer.disconnect()
}

/** `overlays` are in their order, from back to front. */
export function LevelCanvas({ overlays }: { overlays: readonly Overlay[] }): ReactNode {
  const editor = useEditor()
  const host = useRef<HTMLDivElement>(null)
  const marks = useRef<Konva.Layer>(null)
  const width = useStore(editor.camera, (state) => state.width)
  const height = useStore(editor.camera, (state) => state.height)
  const density = useStore(editor.camera, (state) => state.density)
  useLayoutEffect(() => (host.current ? keepMeasured(editor, host.current) : undefined), [editor])
  useEffect(() => {
    if (!host.current) return undefined
    const gripAt = (at: Point, isPress: boolean): Grip | undefined => {
      // A press may come before the frame that follows a change.
      if (isPress) marks.current?.drawHit()
      return gripOf(marks.current?.getIntersection(at))
    }
    return listenToCanvas(editor, host.current, mapLens(editor, gripAt))
  }, [editor, marks])
  return (
    <div ref={host} className="level-canvas" role="application" aria-label="Level canvas" tabIndex={0}>
      {width > 0 && height > 0 && (
        <>
          <GroundCanvas overlays={overlays} />
          <Stage key={`${editor.id} ${density}`} width={width} height={height}>
            <Marks overlays={overlays} layer={marks} />
          </Stage>
        </>
      )}
    </div>
  )
}
