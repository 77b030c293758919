/** The 3D scene that the level follows, read again when its floors change. */
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshLambertMaterial,
  Sphere,
  Vector3,
} from 'three'
import type { SceneModel } from '../../../shared/protocol/importing'
import type { Scene } from '../../canvas/overlay'
import type { Editor } from '../../editor/editor'
import { sendEdits } from '../../editor/main-process/sync'
import { runTask } from '../../editor/main-process/tasks'
import { notify } from '../../editor/notice'
import type { Cutter } from './cutter'
import { toSpace } from './space'

/** Triangles to a mesh. A ray, and the camera, pass by the meshes whose boxes they miss. */
const BATCH = 2048

function meshesOf({ positions, corners, colours }: SceneModel, material: MeshLambertMaterial): Mesh[] {
  const position = new BufferAttribute(positions, 3)
  const colour = new BufferAttribute(
    Float32Array.from(colours, (byte) => (byte / 255) ** 2.2),
    3,
  )
  const point = new Vector3()
  return Array.from({ length: Math.ceil(corners.length / 3 / BATCH) }, (_, at) => {
    const own = corners.subarray(3 * BATCH * at, 3 * BATCH * (at + 1))
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(own, 1))
    geometry.setAttribute('position', position).setAttribute('color', colour)
    geometry.boundingBox = new Box3()
    for (const vertex of own) geometry.boundingBox.expandByPoint(point.fromBufferAttribute(position, vertex))
    geometry.boundingSphere = geometry.boundingBox.getBoundingSphere(new Sphere())
    return new Mesh(geometry, material)
  })
}

export interface SceneSolids {
  group: Group
  /** Whether they have changed. */
  update(scene: Scene): boolean
  isReading(): boolean
}

export function createSceneSolids(cutter: Cutter, closed: AbortSignal, redraw: () => void): SceneSolids {
  const group = new Group()
  const material = cutter.applyTo(
    new MeshLambertMaterial({
      vertexColors: true,
      flatShading: true,
      side: DoubleSide,
      polygonOffset: true,
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 2,
    }),
  )
  let [asked, answered]: (string | undefined)[] = []
  let [model, shown]: (SceneModel | undefined)[] = []

  async function read(editor: Editor, subject: string | undefined): Promise<void> {
    let answer: SceneModel | undefined
    try {
      sendEdits(editor)
      if (subject) answer = await runTask('sceneModel', undefined, { label: 'Reading the scene', signal: closed })
    } catch (error) {
      notify(editor, `The 3D view shows only the floors: ${(error as Error).message}`)
    }
    if (subject !== asked) return
    model = answer
    answered = subject
    redraw()
  }

  function update({ editor, level, world: { grid } }: Scene): boolean {
    const source = level.floors.find((floor) => floor.source?.scene)?.source
    const subject = source && `${source.file} ${source.scene?.fingerprint}`
    if (subject !== asked) void read(editor, (asked = subject))
    if (model) {
      // The model has z up.
      const { x, z } = toSpace(grid, { ...model.origin, z: 0 })
      const cells = 1 / grid.cellSize
      group.matrixAutoUpdate = false
      group.matrix.set(cells, 0, 0, x, 0, 0, cells, 0, 0, cells, 0, z, 0, 0, 0, 1)
      group.matrixWorldNeedsUpdate = true
    }
    if (model === shown) return false
    for (const mesh of group.children) (mesh as Mesh).geometry.dispose()
    group.clear()
    for (const mesh of model ? meshesOf(model, material) : []) group.add(mesh)
    shown = model
    return true
  }

  return { group, update, isReading: () => asked !== answered }
}
