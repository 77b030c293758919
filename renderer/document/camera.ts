import { z } from 'zod'
import { create } from 'zustand'

/** The world point in the middle of the canvas, and the CSS pixels to a world unit. */
export const cameraSchema = z.object({ x: z.number(), y: z.number(), scale: z.number().positive() })

export type Camera = z.infer<typeof cameraSchema>

export interface CameraState {
  /** None until the designer pans or zooms: the level is then kept fitted to the canvas. */
  camera?: Camera
  /** The canvas, in CSS pixels. */
  width: number
  height: number
  /** Device pixels to a CSS pixel. */
  density: number
}

export const useCamera = create<CameraState>(() => ({ width: 0, height: 0, density: 1 }))
