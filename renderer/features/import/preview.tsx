import { TriangleAlert } from 'lucide-react'
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react'
import { ProgressBar } from 'react-aria-components'
import { formatCount } from '../../../shared/base/format-count'
import type { Picture } from '../../../shared/formats/image/image'
import { BARRIER } from '../../../shared/level/defaults'
import type { ImportPreview } from '../../../shared/protocol/importing'
import { Select } from '../../controls/select'
import { formatNumber } from '../../editor/format'
import { useTasks } from '../../editor/main-process/tasks'
import { TilePicker, type TilePicking } from './tile-picker'
import { PREVIEW_TASK, type PreviewState } from './use-preview'

/** About the preview’s size in CSS pixels. Smaller pictures stay crisp, and larger ones are smoothed down. */
const SHOWN_SIDE = 600

function PictureCanvas({ picture, className }: { picture: Picture; className: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { columns, rows, samples } = picture
  useEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(samples), columns, rows), 0, 0)
  }, [columns, rows, samples])
  const imageRendering = Math.max(columns, rows) < SHOWN_SIDE ? 'pixelated' : 'auto'
  return <canvas ref={canvas} className={className} width={columns} height={rows} style={{ imageRendering }} />
}

function Progress(): ReactNode {
  const progress = useTasks(({ tasks }) => tasks.find(({ label }) => label === PREVIEW_TASK)?.progress)
  const share = progress?.fraction ?? 0
  return (
    <ProgressBar className="import-progress" aria-label="Making the preview" value={share} maxValue={1}>
      {progress?.text ?? 'Reading the file'}…
      <span style={{ width: `${10 + 90 * share}%` }} />
    </ProgressBar>
  )
}

function messagesOf({ preview, problem }: PreviewState): string[] {
  if (problem) return [problem]
  const { hasBarrier = true, height, warnings = [] } = preview?.outcome ?? {}
  return [...(hasBarrier || height ? [] : ['Nothing is a barrier yet. Choose what blocks the way.']), ...warnings]
}

function reliefOf({ height, relief }: NonNullable<ImportPreview['outcome']>): string {
  if (!height || !relief) return ''
  const [lowest, highest] = relief.map((share) => formatNumber(height.min + share * (height.max - height.min)))
  return ` · ground from about ${lowest} to ${highest}`
}

type PreviewProps = Omit<TilePicking, 'paint'> & { state: PreviewState; flipY?: boolean }

/** The source's art with the cells that it would paint over it. */
export function Preview({ state, flipY, ...picking }: PreviewProps): ReactNode {
  const [paint, setPaint] = useState<string>(BARRIER)
  const { preview, problem, isCurrent } = state
  const outcome = problem ? undefined : preview?.outcome
  const messages = messagesOf(state)
  return (
    <div className="import-preview">
      <div className="import-stage" aria-busy={!isCurrent}>
        {outcome && (
          <div
            className="import-picture"
            role="img"
            aria-label="Preview"
            style={{ '--aspect': outcome.grid.width / outcome.grid.height } as CSSProperties}
          >
            {outcome.art && (
              <PictureCanvas picture={outcome.art} className={flipY ? 'import-art flipped' : 'import-art'} />
            )}
            <PictureCanvas picture={outcome.cells} className="import-cells" />
            {outcome.chart && <TilePicker {...picking} chart={outcome.chart} flipY={flipY} paint={paint} />}
          </div>
        )}
        {!isCurrent && <Progress />}
      </div>
      {preview?.outcome?.chart && (
        <div className="import-picking">
          <Select
            label="Click tiles in the picture to make them"
            value={paint}
            options={preview.paints.map(({ id }) => ({ id, label: id }))}
            onChange={setPaint}
          />
        </div>
      )}
      <div className="import-messages" role="status">
        {outcome && (
          <p className="muted">
            {preview?.format.label} · {outcome.grid.columns} × {outcome.grid.rows} cells{reliefOf(outcome)}
            {Object.entries(outcome.things ?? {}).map(([role, count]) => count > 0 && ` · ${formatCount(count, role)}`)}
            {outcome.scene &&
              ` · ${formatCount(outcome.scene.floors, 'floor')} · ${formatCount(outcome.scene.places, 'place')} · blue can be walked`}
          </p>
        )}
        {messages.slice(0, 3).map((message) => (
          <p key={message} className={problem ? 'import-problem' : 'import-warning'}>
            <TriangleAlert size={14} aria-hidden />
            {message}
          </p>
        ))}
      </div>
    </div>
  )
}
