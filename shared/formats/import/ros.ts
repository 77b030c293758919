/** The occupancy maps of ROS: a YAML file that names an image. */
import { parseDocument } from 'yaml'
import { z } from 'zod'
import { InputError, within } from '../../base/input-error'
import { checkConflictMarkers, isRecord, placeIn } from '../../base/json'
import { checkLimit } from '../../base/limits'
import { coordinate, fileName, parseWith, positive } from '../../base/validation'
import { BARRIER } from '../../level/defaults'
import type { Area } from '../../level/types'
import { decodeImage } from '../image/decode'
import { opacityAt, toPicture, type Image } from '../image/image'
import { SOURCE_LIMITS } from '../limits'
import { decodeText } from '../text'
import { isFirstEdition, paintOverBase, type Found, type ImportFormat } from './source'
import { tidy } from './transform'

const UNKNOWN = 'unknown'
/** Outside `trinary` mode, what lies between the thresholds is dearer ground, by quarters. */
const BANDS = [1.5, 2, 3, 5].map((cost, at): Area => ({ id: `occupancy-${25 * (at + 1)}`, cost }))
const STATES = [
  { name: 'free', guess: 'ground' },
  { name: 'occupied', guess: BARRIER },
  { name: UNKNOWN, guess: UNKNOWN },
  ...BANDS.map(({ id }) => ({ name: id, guess: id })),
]
const CODE = { free: 0, occupied: 1, unknown: 2, firstBand: 3 }

const share = z.number().min(0).max(1)
const settingsSchema = z.object({
  image: fileName,
  resolution: positive,
  origin: z.tuple([coordinate, coordinate], coordinate),
  negate: z.literal([0, 1, false, true], 'must be 0 or 1').default(0),
  occupied_thresh: share,
  free_thresh: share,
  mode: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['trinary', 'scale', 'raw']))
    .default('trinary'),
})
type Settings = z.output<typeof settingsSchema>

function readSettings(bytes: Uint8Array): Settings {
  checkLimit(bytes.length, SOURCE_LIMITS.yamlBytes, 'the number of bytes in a ROS map’s YAML')
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  checkConflictMarkers(text)
  const document = parseDocument(text, { prettyErrors: false, logLevel: 'error' })
  const [error] = document.errors
  if (error) {
    throw new InputError(
      `${placeIn(text, error.pos[0])}: not valid YAML (${error.code.toLowerCase().replaceAll('_', ' ')})`,
    )
  }
  let data: unknown
  try {
    data = document.toJS()
  } catch {
    throw new InputError('not valid YAML (an alias is unknown or used too often)')
  }
  if (!isRecord(data)) throw new InputError('not a ROS map: it must give image, resolution, origin and thresholds')
  return parseWith(settingsSchema, data)
}

/** As Nav2's map server decides, in 32-bit floats. */
function classify(
  image: Image,
  { negate, occupied_thresh, free_thresh, mode }: Settings,
  hasBands: boolean,
): Uint8Array {
  const { columns, rows, channels, samples, white } = image
  const colours = channels < 3 ? 1 : 3
  const codeOfSum = Uint8Array.from({ length: colours * white + 1 }, (_, sum) => {
    const shade = Math.fround(sum / (colours * white))
    const occupancy = Math.fround(mode === 'raw' ? Math.round(shade * 255) / 100 : negate ? shade : 1 - shade)
    if (occupancy > 1) return CODE.unknown
    if (occupancy >= Math.fround(occupied_thresh)) return CODE.occupied
    if (occupancy <= Math.fround(free_thresh)) return CODE.free
    const share = (occupancy - free_thresh) / (occupied_thresh - free_thresh)
    return hasBands
      ? CODE.firstBand + Math.max(0, Math.min(BANDS.length - 1, Math.floor(share * BANDS.length)))
      : CODE.unknown
  })
  const codes = new Uint8Array(columns * rows)
  for (let pixel = 0; pixel < codes.length; pixel++) {
    let sum = 0
    for (let each = 0; each < colours; each++) sum += samples[pixel * channels + each]
    codes[pixel] = opacityAt(image, pixel) < 1 ? CODE.unknown : codeOfSum[sum]
  }
  return codes
}

export const rosFormat: ImportFormat = {
  id: 'ros',
  label: 'ROS map',
  extensions: ['yaml', 'yml'],
  read(file, options) {
    const settings = readSettings(file.bytes)
    const { bytes } = within('image', () => file.open(settings.image, 'image'))
    const image = within(settings.image, () => decodeImage(bytes))
    const codes = classify(image, settings, settings.mode !== 'trinary' && !isFirstEdition(options))
    const counts = STATES.map(() => 0)
    for (let pixel = 0; pixel < codes.length; pixel++) counts[codes[pixel]]++

    const { columns, rows } = image
    const { resolution: side, origin } = settings
    // The origin is the bottom left corner, and y runs up.
    const corner = { x: origin[0], y: tidy(-origin[1] - rows * side) }
    const box = { ...corner, width: tidy(columns * side), height: tidy(rows * side) }
    const codeAt = (column: number, row: number): number => codes[row * columns + column]
    const raster = { type: 'raster', ...corner, tileWidth: side, tileHeight: side, columns, rows, codeAt } as const
    return {
      found: STATES.map((state, code): Found => ({
        kind: 'value',
        ...state,
        count: counts[code],
        stated: true,
      })).filter(({ count }, code) => code < CODE.firstBand || count),
      units: 'tiles',
      areas: [{ id: UNKNOWN, cost: 1, color: '#8a8f98' }, ...BANDS],
      forbidden: [UNKNOWN],
      role: 'background',
      warnings: origin[2] ? ['origin: the yaw is ignored, as it is by most of ROS'] : [],
      art: ({ mostPixels }) => toPicture(image, mostPixels),
      draw(mapping) {
        const paints = STATES.map(({ name }) => paintOverBase(mapping, name))
        return { box, cellSize: side, marks: [{ ...raster, paints }] }
      },
    }
  },
}
