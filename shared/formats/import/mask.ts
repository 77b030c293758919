import { BARRIER } from '../../level/defaults'
import { decodeImage } from '../image/decode'
import { DEFAULT_THRESHOLD } from '../image/defaults'
import { brightnessAt, colourAt, opacityAt, toPicture, type Image } from '../image/image'
import { isNamedHeights } from './heightmap'
import {
  isFirstEdition,
  unitDrawing,
  type Drawing,
  type DrawOptions,
  type Found,
  type ImportFormat,
  type ImportOptions,
  type Mapping,
} from './source'

/** The name of all pixels that are darker than the threshold. */
export const DARK = 'dark'
const LISTED_COLOURS = 16
/** How far, as a distance in 8-bit red, green and blue, JPEG is taken to move a colour. */
const LOSSY_REACH = 64

const isClear = (image: Image, pixel: number): boolean => opacityAt(image, pixel) < 0.5

/** A splat map has a weight in each. */
const CHANNELS = ['red', 'green', 'blue', 'alpha']

/** -1 where all are weak. Alpha counts only where the colours leave room for it, since it may also be plain opacity. */
function strongestChannel({ channels, samples, white }: Image, pixel: number): number {
  if (channels < 3) return -1
  const at = pixel * channels
  const most = Math.max(samples[at], samples[at + 1], samples[at + 2])
  if (channels === 4 && Math.min(samples[at + 3], white - samples[at] - samples[at + 1] - samples[at + 2]) > most)
    return 3
  return most < white / 4 ? -1 : samples[at] === most ? 0 : samples[at + 1] === most ? 1 : 2
}

function colourFound(colour: number, count: number): Found {
  const name = `#${colour.toString(16).padStart(6, '0')}`
  return { kind: 'colour', name, colour: name, count }
}

/** Counts by colour in a table whose untouched pages take no memory. */
function countColours(image: Image): { counts: Uint32Array; commonest: number[] } {
  const counts = new Uint32Array(2 ** 24)
  const seen: number[] = []
  for (let pixel = 0; pixel < image.columns * image.rows; pixel++) {
    const colour = colourAt(image, pixel)
    if (!isClear(image, pixel) && counts[colour]++ === 0 && seen.length < 65_536) seen.push(colour)
  }
  return { counts, commonest: seen.sort((a, b) => counts[b] - counts[a] || a - b).slice(0, LISTED_COLOURS) }
}

/** Far more than the soft edges of a mask have. */
function hasManyGreys({ columns, rows }: Image, counts: Uint32Array): boolean {
  const middling = Array.from({ length: 192 }, (_, at) => counts[(32 + at) * 0x010101]).filter(Boolean)
  return middling.length >= 6 && middling.reduce((sum, count) => sum + count) > (columns * rows) / 4
}

function nearest(colours: readonly number[], colour: number): number {
  let [best, least] = [-1, LOSSY_REACH ** 2]
  colours.forEach((other, index) => {
    const gap = (shift: number): number => ((colour >> shift) & 255) - ((other >> shift) & 255)
    const distance = gap(16) ** 2 + gap(8) ** 2 + gap(0) ** 2
    if (distance < least) [best, least] = [index, distance]
  })
  return best
}

function drawMask(image: Image, mapping: Mapping, { threshold }: DrawOptions): Drawing {
  const { columns, rows } = image
  const rules = mapping.rules.filter((rule) => rule.kind === 'colour')
  const colours = rules.map((rule) => parseInt(rule.name.slice(1), 16))
  const weighted = CHANNELS.map((name) => mapping.paintOf('value', name))
  const isSplat = weighted.some(Boolean)
  const light = mapping.base === BARRIER && rules.length === 0 && !isSplat ? 'ground' : undefined
  const paints = [
    undefined,
    mapping.paintOf('value', DARK),
    light,
    ...weighted,
    ...rules.map((rule) => rule.paint ?? undefined),
  ]
  const limit = (threshold ?? DEFAULT_THRESHOLD) / 100
  const codeAt = (column: number, row: number): number => {
    const pixel = row * columns + column
    const channel = isSplat ? strongestChannel(image, pixel) : -1
    if (weighted[channel]) return 3 + channel
    if (isClear(image, pixel)) return 0
    if (colours.length > 0) {
      const colour = colourAt(image, pixel)
      const index = image.lossy ? nearest(colours, colour) : colours.indexOf(colour)
      if (index >= 0) return 3 + CHANNELS.length + index
    }
    return brightnessAt(image, pixel) < limit ? 1 : 2
  }
  return unitDrawing({ columns, rows, paints, codeAt })
}

export const maskFormat: ImportFormat = {
  id: 'mask',
  label: 'Terrain image',
  extensions: ['png', 'jpg', 'jpeg', 'pgm'],
  read(file, options: ImportOptions) {
    const image = decodeImage(file.bytes, isFirstEdition(options))
    const channels = CHANNELS.slice(0, image.channels > 2 ? image.channels : 0).map((name): Found => ({
      kind: 'value',
      name,
      label: 'strongest channel',
    }))
    const isSplat = channels.length > 0 && /splat|weight|control/i.test(file.name) && !isFirstEdition(options)
    const { counts, commonest } = countColours(image)
    const isAsked = options.as !== undefined || options.edition !== undefined || Boolean(options.map?.length)
    const mayBeHeights =
      !isAsked && (hasManyGreys(image, counts) || (isNamedHeights(file.name) && commonest.length > 2))
    const dark: Found = { kind: 'value', name: DARK, label: 'darker than the threshold', guess: BARRIER }
    return {
      found: [
        ...(isSplat ? channels : []),
        isSplat ? { ...dark, guess: undefined } : dark,
        ...commonest.map((colour) => colourFound(colour, counts[colour])),
      ],
      findUnlisted(name) {
        const colour = /^#[\da-f]{6}$/i.test(name) ? parseInt(name.slice(1), 16) : undefined
        return colour === undefined
          ? channels.find((channel) => channel.name === name)
          : colourFound(colour, counts[colour])
      },
      warnings: mayBeHeights
        ? ['read as a mask, so its dark half is barrier; if it holds heights, import it as a heightmap']
        : [],
      units: 'pixels',
      role: 'background',
      art: ({ mostPixels }) => toPicture(image, mostPixels),
      draw: (mapping, options) => drawMask(image, mapping, options),
    }
  },
}
