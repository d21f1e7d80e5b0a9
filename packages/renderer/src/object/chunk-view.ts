import {
  CustomBlending,
  DoubleSide,
  FrontSide,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type RawShaderMaterial,
  type ShaderMaterialParameters,
  SrcColorFactor,
  type Vector2,
  type Vector3,
  type Vector4,
  ZeroFactor,
} from 'three';
import { createMaterial, type ProgramName, type Uniforms } from '../gpu/programs.js';
import type { Surface } from '../surface/surface.js';
import type { ChunkGeometry } from './chunk-geometry.js';

/** A three.js mesh whose rays meet it in its pose. */
export class ChunkMesh extends Mesh<ChunkGeometry, RawShaderMaterial> {
  override frustumCulled = false;

  override getVertexAttribute<Value extends Vector2 | Vector3 | Vector4>(
    name: string,
    index: number,
    target: Value,
  ): Value {
    if (name === 'position') target.fromArray(this.geometry.posedPositions, 3 * index);
    else super.getVertexAttribute(name, index, target);
    return target;
  }
}

interface Pass extends ShaderMaterialParameters {
  readonly program: ProgramName;
}

const OVER = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  forceSinglePass: true,
};
/** Keeps a decal in front of the surface that it was modelled on. */
const LIFTED = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 };
const FILM: readonly Pass[] = [
  {
    program: 'film',
    ...OVER,
    blendSrc: ZeroFactor,
    blendDst: SrcColorFactor,
    blendSrcAlpha: OneFactor,
    blendDstAlpha: OneMinusSrcAlphaFactor,
    uniforms: { transmitPass: { value: true } },
  },
  {
    program: 'film',
    ...OVER,
    blendSrc: OneFactor,
    blendDst: OneFactor,
    uniforms: { transmitPass: { value: false } },
  },
];

const PASSES: Record<Surface['kind'], readonly Pass[]> = {
  standard: [{ program: 'standard' }],
  skin: [{ program: 'skin' }],
  multilayer: [{ program: 'multilayer' }],
  eye: [{ program: 'eye' }],
  hair: [{ program: 'hair', alphaToCoverage: true }],
  decal: [
    { program: 'decal', ...OVER, ...LIFTED, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor },
  ],
  glass: FILM,
  'eye-shell': FILM,
};

export interface ChunkLook {
  readonly surface: Surface;
  /** It lies on another surface, whatever it is drawn as. */
  readonly lifted: boolean;
  /** Its inside draws too. */
  readonly hollow: boolean;
  readonly uniforms: Uniforms;
}

/** One chunk, drawn one way. */
export class ChunkView {
  readonly geometry: ChunkGeometry;
  readonly kind: Surface['kind'];
  readonly meshes: readonly ChunkMesh[];
  /** Its twin in the shadow maps. Only what is solid casts a shadow. */
  readonly caster: ChunkMesh | undefined;

  constructor(geometry: ChunkGeometry, { surface, lifted, hollow, uniforms }: ChunkLook) {
    this.geometry = geometry;
    this.kind = surface.kind;
    const seenFromBehind =
      hollow || surface.kind === 'eye-shell' || (surface.kind === 'glass' && surface.twoSided);
    const side = seenFromBehind && !geometry.chunk.twoSided ? DoubleSide : FrontSide;
    this.meshes = PASSES[surface.kind].map(({ program, ...pass }) => {
      const settings = {
        ...pass,
        ...(lifted && LIFTED),
        side,
        uniforms: { ...uniforms, ...pass.uniforms },
      };
      const mesh = new ChunkMesh(geometry, createMaterial(program, settings));
      mesh.name = geometry.chunk.material.name;
      return mesh;
    });
    const solid =
      surface.kind === 'standard'
        ? surface.alphaThreshold === 0
        : surface.kind === 'skin' || surface.kind === 'multilayer';
    if (solid && !lifted) {
      this.caster = new ChunkMesh(
        geometry,
        createMaterial('depth', { uniforms, side: DoubleSide, colorWrite: false }),
      );
    }
  }

  dispose(): void {
    for (const mesh of [...this.meshes, this.caster]) {
      mesh?.removeFromParent();
      mesh?.material.dispose();
    }
  }
}
