/** Keeps a group's objects in step with a list, and makes each only once. */
import { Group, type Object3D } from 'three'
import { shallow } from 'zustand/shallow'

export interface Wanted {
  /** The object is made again when any of these changes. */
  inputs: readonly unknown[]
  make: () => { object: Object3D; dispose: () => void }
}

export interface Kept {
  group: Group
  /** By whatever names each. Says whether anything has changed. */
  keep(wanted: ReadonlyMap<unknown, Wanted>): boolean
}

export function createKept(): Kept {
  const group = new Group()
  const held = new Map<unknown, Wanted & ReturnType<Wanted['make']>>()
  return {
    group,
    keep(wanted) {
      let hasChanged = false
      for (const [name, { inputs, object, dispose }] of held) {
        if (shallow(inputs, wanted.get(name)?.inputs)) continue
        hasChanged = held.delete(name)
        group.remove(object)
        dispose()
      }
      for (const [name, each] of wanted) {
        if (held.has(name)) continue
        const made = each.make()
        held.set(name, { ...each, ...made })
        group.add(made.object)
        hasChanged = true
      }
      return hasChanged
    },
  }
}
