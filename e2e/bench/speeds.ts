import { geometricMean } from './race'
import { figure, type Bench, type Row } from './section'

/** Collects, map by map, how many times as fast as a peer Navpaint was. */
export function collectSpeeds({ progress }: Bench) {
  const lines = new Map<string, number[]>()
  return {
    add(map: string, work: string, peerTime: number, ownTime: number): void {
      lines.set(work, [...(lines.get(work) ?? []), peerTime / ownTime])
      progress(`${map}: ${work}: ${figure(ownTime)} ms against ${figure(peerTime)} ms, ${figure(peerTime / ownTime)}×`)
    },
    rows: (): Row[] =>
      [...lines].map(([work, ratios]) => {
        const ratio = geometricMean(ratios)
        const range = `${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))}`
        return { work, measured: `${figure(ratio)}× as fast (${range})` }
      }),
  }
}
