/** Simple solids, for the sample scene and for tests. y is up, and faces run anticlockwise as seen from outside. */

export type Triple = [x: number, y: number, z: number]

export interface Solid {
  name: string
  material?: string
  vertices: Triple[]
  faces: number[][]
}

/** Between an outline and the same one `thickness` below. The outline runs anticlockwise as seen from above. */
export function slab(name: string, top: Triple[], thickness: number): Solid {
  const { length } = top
  const corners = [...top.keys()]
  const sides = corners.map((at) => [at, at + length, ((at + 1) % length) + length, (at + 1) % length])
  return {
    name,
    vertices: [...top, ...top.map(([x, y, z]): Triple => [x, y - thickness, z])],
    faces: [corners, corners.map((at) => 2 * length - 1 - at), ...sides],
  }
}

export function box(name: string, [x0, y0, z0]: Triple, [x1, y1, z1]: Triple): Solid {
  return slab(
    name,
    [
      [x0, y1, z0],
      [x0, y1, z1],
      [x1, y1, z1],
      [x1, y1, z0],
    ],
    y1 - y0,
  )
}

/** A plank from the height `from` in the west to `to` in the east. */
export function ramp(name: string, x0: number, x1: number, z0: number, z1: number, from: number, to: number): Solid {
  return slab(
    name,
    [
      [x0, from, z0],
      [x0, from, z1],
      [x1, to, z1],
      [x1, to, z0],
    ],
    0.2,
  )
}

/** Solid steps that rise to the east. */
export function stairs(name: string, [x0, y0, z0]: Triple, [x1, y1, z1]: Triple, count: number): Solid[] {
  const share = (from: number, to: number, step: number) => from + ((to - from) * step) / count
  return Array.from({ length: count }, (_, step) =>
    box(name, [share(x0, x1, step), y0, z0], [share(x0, x1, step + 1), share(y0, y1, step + 1), z1]),
  )
}

/** Twenty treads to a turn, which begins in the east and goes on through the north. */
export function spiralStair(
  name: string,
  [x, y, z]: Triple,
  radius: number,
  turnHeight: number,
  count: number,
): Solid[] {
  return Array.from({ length: count }, (_, step) => {
    const top = y + (turnHeight * (step + 1)) / 20
    const rim = (at: number): Triple => [
      x + radius * Math.cos((at * Math.PI) / 10),
      top,
      z - radius * Math.sin((at * Math.PI) / 10),
    ]
    return slab(name, [[x, top, z], rim(step), rim(step + 1.1)], 0.2)
  })
}

/** With `count` squares a side. */
export function heightField(
  name: string,
  x: number,
  z: number,
  width: number,
  depth: number,
  count: number,
  heightAt: (x: number, z: number) => number,
): Solid {
  const vertices = Array.from({ length: (count + 1) ** 2 }, (_, at): Triple => {
    const [across, down] = [
      x + (width * (at % (count + 1))) / count,
      z + (depth * Math.floor(at / (count + 1))) / count,
    ]
    return [across, heightAt(across, down), down]
  })
  const faces = Array.from({ length: count * count }, (_, at) => at + Math.floor(at / count)).flatMap((first) => [
    [first, first + count + 1, first + 1],
    [first + 1, first + count + 1, first + count + 2],
  ])
  return { name, vertices, faces }
}

export function objText(solids: readonly Solid[]): string {
  return (
    solids
      .flatMap(({ name, material, vertices, faces }) => [
        `o ${name}`,
        ...(material ? [`usemtl ${material}`] : []),
        ...vertices.map((vertex) => `v ${vertex.map((value) => +value.toFixed(3)).join(' ')}`),
        ...faces.map((face) => `f ${face.map((corner) => corner - vertices.length).join(' ')}`),
      ])
      .join('\n') + '\n'
  )
}
