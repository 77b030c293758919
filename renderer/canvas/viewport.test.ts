import { beforeEach, expect, it } from 'vitest'
import { useCamera } from '../document/camera'
import { useView } from '../document/view'
import { openYard } from '../testing/hand'
import { currentViewport, fitView, jumpTo, panBy, zoomBy } from './viewport'

beforeEach(() => {
  openYard({ origin: { x: -100, y: 50 }, floors: [{ id: 'terrain' }, { id: 'loft' }] })
  useCamera.setState({ width: 856, height: 456, density: 2 })
})

it('fits the level in the middle, also after a pan', () => {
  panBy(30, -10)
  expect(currentViewport().toScreen({ x: -100, y: 50 })).toEqual({ x: 258, y: 18 })
  fitView()
  expect(currentViewport().toScreen({ x: -80, y: 70 })).toEqual({ x: 628, y: 428 })
})

it.each([0.001, 0.7, 3, 1000])('keeps the point under the pointer in place when it zooms by %d', (factor) => {
  const point = currentViewport().toWorld({ x: 300, y: 100 })
  zoomBy(factor, point)
  const { x, y } = currentViewport().toScreen(point)
  expect(Math.hypot(x - 300, y - 100)).toBeLessThan(0.5)
  expect(currentViewport().scale).toBeCloseTo(Math.min(256, Math.max(5, 20 * factor)))
})

it('jumps to a place on its floor', () => {
  jumpTo({ x: -97, y: 52, floor: 'loft' })
  expect([currentViewport().toScreen({ x: -97, y: 52 }), useView.getState().floor]).toEqual([
    { x: 428, y: 228 },
    'loft',
  ])
})
