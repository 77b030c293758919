/** How the window's docks were left. Whatever is missing or bad gets its first value. */
import { z } from 'zod'

const dock = (size: number, isOpen: boolean): z.ZodType<Dock> =>
  z
    .object({ size: z.number().min(0).max(10_000), isOpen: z.boolean(), panel: z.string().max(100).optional() })
    .catch({ size, isOpen })

export interface Dock {
  /** In CSS pixels. */
  size: number
  isOpen: boolean
  /** The id of the panel that it shows; its first unless set. */
  panel?: string
}

export const docksSchema = z.object({ left: dock(264, true), right: dock(284, true), bottom: dock(250, false) })

export type Docks = z.infer<typeof docksSchema>
export type DockSide = keyof Docks
