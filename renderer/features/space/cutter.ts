/** Hands the cut to the materials that it applies to. */
import { DataTexture, FloatType, RedFormat, Vector2, type Material } from 'three'
import { UNCUT, type Cut } from './cut-away'

export interface Cutter {
  cut?: Cut
  set(cut: Cut | undefined): void
  applyTo<Kind extends Material>(material: Kind): Kind
}

const NO_CUT: Cut = { step: 1, columns: 1, rows: 1, heights: Float32Array.of(UNCUT) }

export function createCutter(): Cutter {
  const uniforms = { cutHeights: { value: new DataTexture() }, cutSize: { value: new Vector2() } }
  const cutter: Cutter = {
    set(cut) {
      const { step, columns, rows, heights } = cut ?? NO_CUT
      cutter.cut = cut
      uniforms.cutHeights.value.dispose()
      uniforms.cutHeights.value = new DataTexture(heights, columns, rows, RedFormat, FloatType)
      uniforms.cutHeights.value.needsUpdate = true
      uniforms.cutSize.value.set(columns * step, rows * step)
    },
    applyTo(material) {
      material.onBeforeCompile = (shader) => {
        Object.assign(shader.uniforms, uniforms)
        shader.vertexShader = shader.vertexShader.replace(
          'void main() {',
          'varying vec3 place; void main() { place = (modelMatrix * vec4(position, 1.0)).xyz;',
        )
        shader.fragmentShader = shader.fragmentShader.replace(
          'void main() {',
          `varying vec3 place; uniform sampler2D cutHeights; uniform vec2 cutSize;
          void main() { if (place.y > texture2D(cutHeights, place.xz / cutSize).r) discard;`,
        )
      }
      return material
    },
  }
  cutter.set(undefined)
  return cutter
}
