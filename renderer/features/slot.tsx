import { createContext, useContext, type ReactNode } from 'react'
import type { Feature, SlotName } from './feature'

export const FeaturesContext = createContext<readonly Feature[]>([])

/** What each feature adds at this place, in the order of the features. */
export function Slot({ name }: { name: SlotName }): ReactNode {
  return useContext(FeaturesContext).map(({ slots }, index) => {
    const Content = slots?.[name]
    return Content && <Content key={index} />
  })
}
