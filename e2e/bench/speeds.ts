import { geometricMean } from './race'
import { figure, type Bench, type Row } from './section'

/** Collects, map by map, how many times as fast as a peer Navpaint was. */
export function collectSpeeds({ progress }: Bench) {
  const lines = new Map<string, { ratios: number[]; target?: number }>()
  return {
    add(map: string, work: string, peerTime: number, ownTime: number, target?: number): void {
      lines.set(work, { ratios: [...(lines.get(work)?.ratios ?? []), peerTime / ownTime], target })
      progress(`${map}: ${work}: ${figure(ownTime)} ms against ${figure(peerTime)} ms, ${figure(peerTime / ownTime)}×`)
    },
    rows: (): Row[] =>
      [...lines].map(([work, { ratios, target }]) => {
        const ratio = geometricMean(ratios)
        const range = `${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))}`
        const row = { work, measured: `${figure(ratio)}× as fast (${range})` }
        return target ? { ...row, target: `${target}×`, met: ratio >= target } : row
      }),
  }
}
