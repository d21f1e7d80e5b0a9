import type { Part } from '@v/body-plan';
import { Matrix4, type RawShaderMaterial } from 'three';
import { createRawMaterial, toUniforms, type Uniforms } from '../gpu/programs.js';
import { type BeforeDraw, SurfaceMaterial } from '../gpu/surface-material.js';
import type { Surface } from '../surface/surface.js';
import type { ChunkGeometry } from './chunk-geometry.js';
import { ChunkMesh } from './chunk-mesh.js';
import type { PartView } from './part-view.js';
import { COVER_PASSES, lift, type Pass, PASSES, PROGRAM_SETTINGS, recede, sink } from './passes.js';

export interface ChunkLook {
  readonly surface: Surface;
  /** It lies on another surface, whatever it is drawn as. */
  readonly lifted: boolean;
  readonly censor: Part['censor'];
  /** Its triangles wound the other way, where its inside draws too. */
  readonly inside: ChunkGeometry | undefined;
  readonly uniforms: Uniforms;
  readonly beforeDraw: BeforeDraw;
}

/** Which texels cast a shadow. See `DEPTH_FRAGMENT`. */
function describeCutout({ surface, lifted, uniforms }: ChunkLook): Uniforms {
  const solid = !lifted && surface.kind !== 'eye' && PASSES[surface.kind][0].program !== 'transmit';
  const [cutoutMap, cutout] =
    surface.kind === 'hair'
      ? [uniforms.alphaMap.value, [1, (1 + surface.alphaCutoff) / 2, 1]]
      : surface.kind === 'standard' && surface.alphaThreshold > 0
        ? [uniforms.baseColorMap.value, [surface.tile, surface.alphaThreshold, 0]]
        : [null, [1, 0, 0]];
  return toUniforms({ cutoutMap, cutout, casts: solid });
}

/** One chunk, drawn one way. */
export class ChunkView {
  readonly geometry: ChunkGeometry;
  readonly kind: Surface['kind'];
  /** One for each pass. */
  readonly meshes: readonly ChunkMesh[];
  /** Kept apart from the meshes, whose materials a user may replace. */
  readonly #materials: (SurfaceMaterial | RawShaderMaterial)[] = [];

  constructor(geometry: ChunkGeometry, part: PartView, look: ChunkLook) {
    const { surface, lifted, censor, inside, uniforms, beforeDraw } = look;
    this.geometry = geometry;
    this.kind = surface.kind;
    const depthMaterial = createRawMaterial('depth', {
      uniforms: { ...uniforms, ...describeCutout(look) },
    });
    this.#materials.push(depthMaterial);

    const createMesh = (
      drawn: ChunkGeometry,
      { program, settings, values = {} }: Pass,
    ): ChunkMesh => {
      const material = new SurfaceMaterial(
        program,
        { ...uniforms, ...toUniforms(values) },
        beforeDraw,
      );
      material.setValues({
        ...PROGRAM_SETTINGS[program],
        ...settings,
        name: geometry.chunk.material.name,
      });
      this.#materials.push(material);
      const mesh = new ChunkMesh(drawn, material);
      mesh.name = material.name;
      mesh.customDepthMaterial = mesh.customDistanceMaterial = depthMaterial;
      mesh.bind(part.skeleton, new Matrix4());
      return mesh;
    };
    const passes =
      censor === 'cover' && surface.kind === 'decal' ? COVER_PASSES : PASSES[surface.kind];
    const backs = inside
      ? passes.map((pass) =>
          createMesh(inside, sink({ ...pass, values: { ...pass.values, backFaces: true } })),
        )
      : [];
    // All that shares the skin's program recedes too, or a software GPU would compile it twice.
    const recedes = censor === 'covered' || passes[0].program === 'body';
    const fronts = lifted ? passes.map(lift) : recedes ? passes.map(recede) : passes;
    this.meshes = [...fronts.map((pass) => createMesh(geometry, pass)), ...backs];
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.removeFromParent();
    for (const material of this.#materials) material.dispose();
  }
}
