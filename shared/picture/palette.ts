/** How each paint looks. Areas differ in pattern as well as colour, so that none depends on hue alone. */
import { penaltiesOf } from '../level/edits/penalties'
import type { Agent, Area, Level } from '../level/types'
import { BLACK, colourOf, isLight, mix, WHITE, type Colour } from './picture'

export const PATTERN_SIZE = 16

export interface PaintLook {
  colour: Colour
  /** The colour of the pattern's marks. */
  ink: Colour
  /** The colour along its border. */
  rim: Colour
  /** A square of `PATTERN_SIZE` pixels, 1 where there is a mark. */
  pattern: Uint8Array
}

const pattern = (isMark: (x: number, y: number) => boolean): Uint8Array =>
  Uint8Array.from({ length: PATTERN_SIZE ** 2 }, (_, at) => Number(isMark(at % PATTERN_SIZE, (at / PATTERN_SIZE) | 0)))

const PLAIN = pattern(() => false)
/** In the order of the default areas: ground, water, road, mud. */
const PATTERNS = new Map([
  ['plain', PLAIN],
  ['waves', pattern((x, y) => y % 8 === 3 + [0, 0, 1, 1, 1, 1, 0, 0][x % 8] && (x + (y & 8)) % 16 < 8)],
  ['dots', pattern((x, y) => y % 4 === 1 && (x + (y & 4)) % 8 === 2)],
  ['slashes', pattern((x, y) => (x + y) % 8 === 0)],
  ['crosses', pattern((x, y) => (x % 8 === 3 && y % 8 > 1 && y % 8 < 5) || (y % 8 === 3 && x % 8 > 1 && x % 8 < 5))],
  ['rows', pattern((_, y) => y % 4 === 0)],
  ['backslashes', pattern((x, y) => (x - y) % 8 === 0)],
  ['grid', pattern((x, y) => x % 8 === 0 || y % 8 === 0)],
  ['squares', pattern((x, y) => (x + (y & 8)) % 16 < 3 && y % 8 < 3)],
  ['columns', pattern((x) => x % 4 === 0)],
])
const [, ...HATCHINGS] = PATTERNS.keys()

/** The first whose words are in an area's name gives its look. */
const KNOWN_LOOKS: [words: RegExp, color: string, hatching?: string][] = [
  [/^ground$/, '#7d8878'],
  [/^water$/, '#3672b8'],
  [/^road$/, '#d6c49c'],
  [/^mud$/, '#64462f'],
  [/ford|shallow/i, '#7db8c9', 'waves'],
  [/deep|ocean/i, '#24508f', 'waves'],
  [/water|river|stream|lake|sea\b|canal|pond|moat|rapids/i, '#3d86c4', 'waves'],
  [/lava|fire|magma/i, '#d4552b', 'waves'],
  [/forest|wood|tree|jungle|bush|hedge/i, '#2f6e4f', 'crosses'],
  [/swamp|marsh|bog|reed/i, '#55633a', 'rows'],
  [/grass|meadow|lawn|plain|park/i, '#7fae5a', 'plain'],
  [/crop|field|farm|wheat/i, '#c2b254', 'rows'],
  [/sand|beach|desert|dune/i, '#dcc585', 'dots'],
  [/snow|ice|frost/i, '#dfeaf2', 'dots'],
  [/rock|stone|scree|cliff|mountain|rubble/i, '#8b8681', 'backslashes'],
  [/bridge|deck|plank|pier/i, '#b0834f', 'columns'],
  [/road|street|pave|plaza|square|village|town/i, '#cdbfa3', 'dots'],
  [/path|trail|track|dirt|mud/i, '#a98457', 'dots'],
  [/stair|ramp/i, '#b7bcc7', 'rows'],
]

/** The colour and pattern that suit a name, if it is of a kind that has them. */
export function lookForName(name: string): AreaLook | undefined {
  const [, color, hatching] = KNOWN_LOOKS.find(([words]) => words.test(name)) ?? []
  return color ? { color, ...(hatching && { hatching }) } : undefined
}

const SPARE_COLOURS = ['#7d8878', '#b58ad0', '#2f6e4f', '#e0a458', '#8fd0cb', '#94404a', '#c9d67c', '#4c4f96']

/** A colour from a file as `#rrggbb`, if it is one. */
function ownColour(color = ''): string | undefined {
  if (/^#[\da-f]{6}([\da-f]{2})?$/i.test(color)) return color.slice(0, 7)
  return /^#[\da-f]{3}$/i.test(color) ? color.replace(/\w/g, '$&$&') : undefined
}

/** The area's own colour, or else one for its name or its place in the list. */
export function areaColour({ id, color }: Pick<Area, 'id' | 'color'>, index: number): string {
  return ownColour(color) ?? lookForName(id)?.color ?? SPARE_COLOURS[index % SPARE_COLOURS.length]
}

const AGENT_COLOURS = ['#ffd84d', '#ff9ad5', '#6ff0ff', '#ff9440', '#a7f56b', '#c3b0ff', '#ffffff']
const PENALTY_COLOURS = ['#f0382b', '#b44cff', '#ff9d1f', '#ff3fa4', '#00c2a8']

export const agentColour = ({ color }: Agent, index: number): string =>
  ownColour(color) ?? AGENT_COLOURS[index % AGENT_COLOURS.length]

export function penaltyColour(level: Pick<Level, 'floors'>, id: string): string {
  const all = penaltiesOf(level)
  const index = all.findIndex((penalty) => penalty.id === id)
  return ownColour(all[index]?.color) ?? PENALTY_COLOURS[(index < 0 ? all.length : index) % PENALTY_COLOURS.length]
}

function areaHatching({ hatching = '' }: Area, index: number): string {
  if (PATTERNS.has(hatching)) return hatching
  return index === 0 ? 'plain' : HATCHINGS[(index - 1) % HATCHINGS.length]
}

type AreaLook = Pick<Area, 'color' | 'hatching'>

export const lookOf = (area: Area, index: number): AreaLook => ({
  color: areaColour(area, index),
  hatching: areaHatching(area, index),
})

/** For a new area. */
export function unusedLook(areas: readonly Area[]): AreaLook {
  const unused = (choices: string[], taken: string[]): string =>
    choices.find((each) => !taken.includes(each)) ?? choices[areas.length % choices.length]
  return {
    color: unused(SPARE_COLOURS.slice(1), areas.map(areaColour)),
    hatching: unused(HATCHINGS, areas.map(areaHatching)),
  }
}

/** Writes down what a new name or a new place in the list would change of how each area looked. */
export function keepLooks(areas: Area[], looks: readonly AreaLook[]): void {
  areas.forEach((area, index) => {
    const now = lookOf(area, index)
    for (const key of ['color', 'hatching'] as const) if (now[key] !== looks[index][key]) area[key] = looks[index][key]
  })
}

const BARRIER_COLOUR = colourOf('#23262f')
/** Its pale rim shows on dark art, as its body does on light. */
const BARRIER_LOOK = {
  colour: BARRIER_COLOUR,
  ink: colourOf('#434857'),
  rim: colourOf('#c4cad6'),
  pattern: pattern((x, y) => (x + y) % 8 === 0 || (x - y) % 8 === 0),
}

/** By cell value. */
export function paletteOf(areas: readonly Area[]): PaintLook[] {
  const looks = areas.map((area, index): PaintLook => {
    const colour = colourOf(areaColour(area, index))
    const hatching = areaHatching(area, index)
    return {
      colour,
      ink: mix(colour, isLight(colour) ? BLACK : WHITE, 48),
      rim: hatching === 'plain' ? colour : mix(colour, BLACK, 72),
      pattern: PATTERNS.get(hatching) ?? PLAIN,
    }
  })
  return [BARRIER_LOOK, ...looks]
}

const MODIFIER_COLOURS = { cheap: '#4fd0ff', plain: '#e8eef2', dear: '#ff9a2e', greatestCost: '#e8403a' }

/** Blue below 1, pale at 1, orange at the cost of water, and on to red. */
export function modifierColour(modifier: number): Colour {
  const { cheap, plain, dear, greatestCost } = MODIFIER_COLOURS
  const between = (from: string, to: string, share: number): Colour =>
    mix(colourOf(from), colourOf(to), Math.round(256 * Math.min(1, share)))
  if (modifier < 1) return between(plain, cheap, (1 - modifier) / 0.4)
  return modifier <= 1.7
    ? between(plain, dear, (modifier - 1) / 0.4)
    : between(dear, greatestCost, (modifier - 1.7) / 2.3)
}
