import fc from 'fast-check'
import { expect, it } from 'vitest'
import { jsonChunks } from './json-chunks'

it('joins up to what JSON.stringify gives, at any depth', () => {
  const property = fc.property(fc.jsonValue(), fc.nat(5), (data, depth) => {
    const value = { missing: undefined, data }
    expect([...jsonChunks(value, depth)].join('')).toBe(JSON.stringify(value))
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
