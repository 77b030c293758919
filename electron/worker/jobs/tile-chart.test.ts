import { expect, test } from 'vitest'
import { imported } from '../../../shared/formats/testing/imported'
import { tileLayer, tmx } from '../../../shared/formats/testing/sample-files'
import { chartTiles } from './tile-chart'

test('charts the topmost tile of each place, where its layer has moved it', () => {
  const layers = [tileLayer('Floor', ['11.', '12.']), tileLayer('Props', ['2..', '...'], 'offsetx="8"')]
  const { source } = imported('map.tmx', { 'map.tmx': tmx(3, 2, layers.join('')) })
  const { tiles, indexes, columns } = chartTiles(source, { x: 0, y: 0, width: 24, height: 16 })!
  expect(columns).toBe(3)
  const names = Array.from(indexes, (index) => tiles[index]?.label ?? 'none')
  expect(names.join(' ')).toBe('Floor:1 Props:2 none Floor:1 Floor:2 none')
})
