import { checkLimit } from '../../base/limits'
import { SOURCE_LIMITS } from '../limits'
import type { Found } from './source'

export interface FoundList {
  /** Lists the thing when it is first met, and adds to its count. */
  add(found: Found, count: number): void
  all(): Found[]
}

export function foundList(): FoundList {
  const listed = new Map<string, Found & { count: number }>()
  return {
    add(found, count) {
      const key = `${found.kind} ${found.name}`
      const known = listed.get(key)
      if (known)
        Object.assign(known, { count: known.count + count }, found.hasObjects && { hasObjects: true, role: found.role })
      else listed.set(key, { ...found, count })
      checkLimit(listed.size, SOURCE_LIMITS.names, 'the number of different layers, classes and values')
    },
    all: () => [...listed.values()],
  }
}
