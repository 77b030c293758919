import { expect, it } from 'vitest'
import { createLevel } from '../../../shared/level/create'
import { parsePlace } from './parse-place'

const level = createLevel({ width: 9, height: 9, floors: [{ id: 'terrain' }, { id: 'loft' }, { id: 'floor-2' }] })

it.each([
  '12, -7.5',
  ' 12 -7.5 ',
  '(12;-7.5)',
  'Vector2(12, -7.5)',
  '[12, -7.5, 3]',
  'X=12.000 Y=-7.500 Z=3',
  '{"y":-7.5,"x":1.2e1}',
  'unit 4 stuck at x: 12, y: -7.5',
])('reads %s', (text) => {
  expect(parsePlace(text, level)).toEqual({ x: 12, y: -7.5 })
})

it.each([
  ['1,2,loft', 'loft'],
  ['{"x":1,"y":2,"floor":"floor-2"}', 'floor-2'],
  ['1, 2, hayloft', undefined],
])('finds the floor in %s', (text, floor) => {
  expect(parsePlace(text, level)).toEqual({ x: 1, y: 2, floor })
})

it.each(['', '12', 'here', '1e999, 2'])('gives nothing for "%s"', (text) => {
  expect(parsePlace(text, level)).toBeUndefined()
})

it.each(['(6.00, 1.50, 3.75)', '6, 3.75', 'z: 3.75 x: 6'])('reads %s as Unity logs it at half scale', (text) => {
  expect(parsePlace(text, level, { scale: 0.5, x: 'east', y: 'up', z: 'north' })).toEqual({ x: 12, y: -7.5 })
})
