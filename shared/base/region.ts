/** A block of cells or nodes; `right` and `bottom` lie just outside it. */
export interface Region {
  left: number
  top: number
  right: number
  bottom: number
}

export const NO_REGION: Readonly<Region> = { left: 0, top: 0, right: 0, bottom: 0 }

/** Repair, islands and drawing go by tiles of this many cells (or nodes) a side. */
export const TILE = 64

export function isEmptyRegion(region: Region): boolean {
  return region.left >= region.right || region.top >= region.bottom
}

export function regionSize(region: Region): number {
  return isEmptyRegion(region) ? 0 : (region.right - region.left) * (region.bottom - region.top)
}

export function intersectRegions(a: Region, b: Region): Region {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  }
}

export function uniteRegions(a: Region, b: Region): Region {
  if (isEmptyRegion(a)) return b
  if (isEmptyRegion(b)) return a
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }
}

export function growRegion(region: Region, margin: number): Region {
  const { left, top, right, bottom } = region
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin }
}

export function regionHolds(region: Region, x: number, y: number): boolean {
  return x >= region.left && x < region.right && y >= region.top && y < region.bottom
}

/** The blocks of `size` by `size` that the region touches, counted in blocks. */
export function coarsenRegion(region: Region, size: number): Region {
  return {
    left: Math.floor(region.left / size),
    top: Math.floor(region.top / size),
    right: Math.ceil(region.right / size),
    bottom: Math.ceil(region.bottom / size),
  }
}

/** Cuts a region into bands of rows, so that the scratch space for working on it stays small. */
export function bandsOf(region: Region): Region[] {
  const bands: Region[] = []
  for (let top = region.top; top < region.bottom && region.left < region.right; top += TILE) {
    bands.push({ left: region.left, top, right: region.right, bottom: Math.min(top + TILE, region.bottom) })
  }
  return bands
}

export function blocksOf(region: Region, side: number): Region[] {
  const blocks: Region[] = []
  for (let { top } = region; top < region.bottom; top += side) {
    for (let { left } = region; left < region.right; left += side)
      blocks.push(intersectRegions(region, { left, top, right: left + side, bottom: top + side }))
  }
  return blocks
}

/** Past this many dirty blocks, one pass over all that they span is quicker than a pass for each. */
const MOST_BLOCKS = 256

/** Joins each block to the one before it where they touch, as a stroke's old and new tails do. */
export function mergeBlocks(dirty: readonly Region[]): Region[] {
  if (dirty.length > MOST_BLOCKS) return [dirty.reduce(uniteRegions)]
  const blocks: Region[] = []
  for (const region of dirty) {
    const last = blocks.at(-1)
    const touches = last && !isEmptyRegion(intersectRegions(growRegion(last, 1), region))
    if (touches) blocks[blocks.length - 1] = uniteRegions(last, region)
    else if (!isEmptyRegion(region)) blocks.push(region)
  }
  return blocks
}

/** Rounded outwards. */
export function scaleRegion({ left, top, right, bottom }: Region, factor: number, margin = 0): Region {
  return {
    left: Math.floor(left * factor) - margin,
    top: Math.floor(top * factor) - margin,
    right: Math.ceil(right * factor) + margin,
    bottom: Math.ceil(bottom * factor) + margin,
  }
}
