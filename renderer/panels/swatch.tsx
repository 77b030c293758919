import { useEffect, useRef, type ReactNode } from 'react'
import { paletteOf, PATTERN_SIZE } from '../../shared/picture/palette'
import { OPAQUE } from '../../shared/picture/picture'
import { paintsOfLevel } from '../editor/choices'
import { useLevel } from '../editor/hooks'

/** A paint's colour and pattern, as the canvas shows them. */
export function Swatch({ paint }: { paint: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const areas = useLevel((level) => level.areas)
  useEffect(() => {
    const look = paletteOf(areas)[paintsOfLevel({ areas }).indexOf(paint)]
    if (!look) return
    const pixels = Int32Array.from(look.pattern, (isMark) => OPAQUE | (isMark ? look.ink : look.colour))
    canvas.current
      ?.getContext('2d')
      ?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), PATTERN_SIZE), 0, 0)
  }, [areas, paint])
  return <canvas ref={canvas} className="swatch" width={PATTERN_SIZE} height={PATTERN_SIZE} aria-hidden />
}

/** The colour of an agent or a penalty. */
export function Dot({ colour, isSoft }: { colour: string; isSoft?: boolean }): ReactNode {
  return (
    <span
      className="colour-dot"
      style={{ background: isSoft ? `radial-gradient(${colour} 25%, transparent 72%)` : colour }}
      aria-hidden
    />
  )
}
