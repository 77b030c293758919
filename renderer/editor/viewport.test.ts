import { beforeEach, expect, it } from 'vitest'
import { editor, openYard } from '../testing/hand'
import { currentViewport, fitView, jumpTo, panBy, zoomBy } from './viewport'

beforeEach(() => {
  openYard({ origin: { x: -100, y: 50 }, floors: [{ id: 'terrain' }, { id: 'loft' }] })
  editor.camera.setState({ width: 856, height: 456, density: 2 })
})

it('fits the level in the middle, also after a pan', () => {
  panBy(editor, 30, -10)
  expect(currentViewport(editor).toScreen({ x: -100, y: 50 })).toEqual({ x: 258, y: 18 })
  fitView(editor)
  expect(currentViewport(editor).toScreen({ x: -80, y: 70 })).toEqual({ x: 628, y: 428 })
})

it.each([0.001, 0.7, 3, 1000])('keeps the point under the pointer in place when it zooms by %d', (factor) => {
  const point = currentViewport(editor).toWorld({ x: 300, y: 100 })
  zoomBy(editor, factor, point)
  const { x, y } = currentViewport(editor).toScreen(point)
  expect(Math.hypot(x - 300, y - 100)).toBeLessThan(0.5)
  expect(currentViewport(editor).scale).toBeCloseTo(Math.min(256, Math.max(5, 20 * factor)))
})

it('jumps to a place on its floor', () => {
  jumpTo(editor, { x: -97, y: 52, floor: 'loft' })
  expect([currentViewport(editor).toScreen({ x: -97, y: 52 }), editor.view.getState().floor]).toEqual([
    { x: 428, y: 228 },
    'loft',
  ])
})
