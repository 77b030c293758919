import { expect, it } from 'vitest'
import { createLevel } from './create'
import { diffLevels, patchLevel } from './patch'

it('a patch removes a field, and leaves no undefined in its place', () => {
  const unnamed = createLevel({ width: 4, height: 4 })
  const named = { ...unnamed, name: 'Yard' }
  expect(patchLevel(named, structuredClone(diffLevels(named, unnamed)))).toStrictEqual(unnamed)
})
