import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react'
import type { MappingRule } from '../../../shared/level/source-types'
import type { TileChart } from '../../../shared/protocol/importing'
import { isFor, withoutRule, withRule } from './rules'

export interface TilePicking {
  paint: string
  rules: readonly MappingRule[]
  onChange: (rules: MappingRule[]) => void
}

/** White at 45%, as the bytes of a pixel. */
const LIT = [255, 255, 255, 115]

/** Lies over the art. It lights every tile like the one under the pointer, and a click or a drag maps them. */
export function TilePicker(props: TilePicking & { chart: TileChart; flipY?: boolean }): ReactNode {
  const { chart, flipY, paint, rules, onChange } = props
  const { tiles, columns, rows, indexes } = chart
  const canvas = useRef<HTMLCanvasElement>(null)
  /** Whether the drag takes the paint away, as it does when it starts on a tile that has it. */
  const clears = useRef(false)
  const [pointed, setPointed] = useState(-1)

  useEffect(() => {
    const image = new ImageData(columns, rows)
    indexes.forEach((index, at) => index >= 0 && index === pointed && image.data.set(LIT, 4 * at))
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0)
  }, [columns, rows, indexes, pointed])

  function point(event: PointerEvent): void {
    const box = event.currentTarget.getBoundingClientRect()
    const placeAmong = (count: number, share: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(count * share)))
    const down = (event.clientY - box.top) / box.height
    const row = placeAmong(rows, flipY ? 1 - down : down)
    const index = indexes[row * columns + placeAmong(columns, (event.clientX - box.left) / box.width)]
    setPointed(index)
    if (index < 0 || event.buttons !== 1) return
    const tile = tiles[index]
    const hasPaint = rules.some((rule) => isFor(rule, tile) && rule.paint === paint)
    if (event.type === 'pointerdown') clears.current = hasPaint
    if (hasPaint === clears.current) onChange(hasPaint ? withoutRule(rules, tile) : withRule(rules, tile, paint))
  }

  return (
    <canvas
      ref={canvas}
      className={flipY ? 'import-picker flipped' : 'import-picker'}
      width={columns}
      height={rows}
      title={tiles[pointed]?.name}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={() => setPointed(-1)}
    />
  )
}
