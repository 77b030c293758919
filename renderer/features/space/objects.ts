/** The lines, bodies and seas of the 3D view. */
import {
  CapsuleGeometry,
  Color,
  DoubleSide,
  GreaterDepth,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
} from 'three'
import { LineMaterial } from 'three/addons/lines/LineMaterial.js'
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js'
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js'
import { toCells } from '../../../shared/level/grid'
import type { Surface } from '../../../shared/surface/surface'
import type { Scene } from '../../canvas/overlay'
import { onGround, type SpaceBody, type SpaceLine } from '../../canvas/space-marks'
import type { Wanted } from './kept'
import { toSpace } from './space'

/** Materials are shared, because each new one compiles its program again once the last has gone. */
const lineMaterials = new Map<string, LineMaterial>()
const BODY = {
  geometry: new CapsuleGeometry(1, 2, 4, 12).translate(0, 2, 0).scale(1, 1 / 4, 1),
  material: new MeshLambertMaterial(),
}
const SEA = new MeshBasicMaterial({
  color: '#2b7bc4',
  transparent: true,
  opacity: 0.4,
  depthWrite: false,
  side: DoubleSide,
})

function lineMaterial(color: string, linewidth: number, isHidden = false): LineMaterial {
  const key = [color, linewidth, isHidden].join()
  const material =
    lineMaterials.get(key) ??
    new LineMaterial({
      color,
      linewidth,
      transparent: true,
      depthWrite: false,
      ...(isHidden && { opacity: 0.4, depthFunc: GreaterDepth }),
    })
  // A line on the ground is drawn as if it were a little nearer, so that the ground does not cut into its width.
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace(
      'vec4 end = modelViewMatrix * vec4( instanceEnd, 1.0 );',
      '$& start.xyz *= 0.99; end.xyz *= 0.99;',
    )
  }
  lineMaterials.set(key, material)
  return material
}

export function lineObject({ world }: Scene, { trace, colour, width, showsThrough }: SpaceLine): Wanted {
  const { grid, surfaces } = world
  return {
    inputs: [colour, width, grid, ...surfaces.map(({ heights, elevation }) => heights ?? elevation)],
    make() {
      const ends = trace()
      const positions = new Float32Array(ends.length)
      for (let at = 0; at < ends.length; at += 3)
        toSpace(grid, { x: ends[at], y: ends[at + 1], z: ends[at + 2] + grid.cellSize / 2 }).toArray(positions, at)
      const geometry = new LineSegmentsGeometry().setPositions(positions)
      const materials = [
        lineMaterial(colour, width),
        ...(showsThrough ? [lineMaterial('#101216', width + 2), lineMaterial(colour, width, true)] : []),
      ]
      const object = new Group()
      for (const material of ends.length > 0 ? materials : [])
        // Thin lines lie over wide ones.
        object.add(Object.assign(new LineSegments2(geometry, material), { renderOrder: 100 - material.linewidth }))
      return { object, dispose: () => geometry.dispose() }
    },
  }
}

export function bodiesObject(scene: Scene, bodies: readonly SpaceBody[]): Wanted {
  const { grid } = scene.world
  const matrices = bodies.map(({ at, agent }) => {
    const radius = Math.max(toCells(grid, agent.radius), 1 / 3)
    const height = agent.height === undefined ? 4.5 * radius : toCells(grid, agent.height)
    return new Matrix4().makeScale(radius, height, radius).setPosition(toSpace(grid, onGround(scene, at, agent)))
  })
  return {
    inputs: bodies.flatMap(({ colour }, at) => [colour, ...matrices[at].elements]),
    make() {
      const object = new InstancedMesh(BODY.geometry, BODY.material, bodies.length)
      bodies.forEach(({ colour }, at) => {
        object.setMatrixAt(at, matrices[at])
        object.setColorAt(at, new Color(colour))
      })
      return { object, dispose: () => object.dispose() }
    },
  }
}

export function seaObject({ grid, extent }: Surface, seaLevel: number): Wanted {
  const { left, top, right, bottom } = extent
  const height = toCells(grid, seaLevel)
  return {
    inputs: [left, top, right, bottom, height],
    make() {
      const geometry = new PlaneGeometry(right - left, bottom - top)
        .rotateX(-Math.PI / 2)
        .translate((left + right) / 2, height, (top + bottom) / 2)
      return { object: new Mesh(geometry, SEA), dispose: () => geometry.dispose() }
    },
  }
}
