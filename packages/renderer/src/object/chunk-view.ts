import {
  BackSide,
  CustomBlending,
  DoubleSide,
  type IUniform,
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
    program: 'transmit',
    ...OVER,
    blendSrc: ZeroFactor,
    blendDst: SrcColorFactor,
    blendSrcAlpha: OneFactor,
    blendDstAlpha: OneMinusSrcAlphaFactor,
  },
  {
    program: 'film',
    ...OVER,
    blendSrc: OneFactor,
    blendDst: OneFactor,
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

/** The inside is pushed back, or it would speckle through at the outline. */
const INSIDE = {
  side: BackSide,
  polygonOffset: true,
  polygonOffsetFactor: 2,
  polygonOffsetUnits: 2,
  uniforms: { backFaces: { value: true } },
};

export interface ChunkLook {
  readonly surface: Surface;
  /** It lies on another surface, whatever it is drawn as. */
  readonly lifted: boolean;
  /** Its inside draws too. */
  readonly hollow: boolean;
  readonly uniforms: Uniforms;
}

function listPasses(
  { surface, lifted, hollow }: ChunkLook,
  hasBothWindings: boolean,
): readonly Pass[] {
  const passes = PASSES[surface.kind].map((pass) => ({ ...pass, ...(lifted && LIFTED) }));
  if (hasBothWindings) return passes;
  if (surface.kind === 'eye-shell' || (surface.kind === 'glass' && surface.twoSided)) {
    return passes.map((pass) => ({ ...pass, side: DoubleSide }));
  }
  return hollow && !passes[0].transparent ? [passes[0], { ...passes[0], ...INSIDE }] : passes;
}

function describeCaster({ surface, lifted, uniforms }: ChunkLook): Pass | undefined {
  const cutout = (map: IUniform, ...value: number[]): Pass => ({
    program: 'cutout',
    uniforms: { cutoutMap: map, cutout: { value } },
  });
  if (lifted || PASSES[surface.kind][0].transparent || surface.kind === 'eye') return undefined;
  if (surface.kind === 'hair')
    return cutout(uniforms.alphaMap, 1, (1 + surface.alphaCutoff) / 2, 1);
  if (surface.kind === 'standard' && surface.alphaThreshold > 0) {
    return cutout(uniforms.baseColorMap, surface.tile, surface.alphaThreshold, 0);
  }
  return { program: 'depth' };
}

/** One chunk, drawn one way. */
export class ChunkView {
  readonly geometry: ChunkGeometry;
  readonly kind: Surface['kind'];
  readonly meshes: readonly ChunkMesh[];
  /** Its twin in the shadow maps, if it casts a shadow. */
  readonly caster: ChunkMesh | undefined;

  constructor(geometry: ChunkGeometry, look: ChunkLook) {
    this.geometry = geometry;
    this.kind = look.surface.kind;
    const createMesh = ({ program, ...pass }: Pass): ChunkMesh => {
      const uniforms = { backFaces: { value: false }, ...look.uniforms, ...pass.uniforms };
      const mesh = new ChunkMesh(geometry, createMaterial(program, { ...pass, uniforms }));
      mesh.name = geometry.chunk.material.name;
      return mesh;
    };
    this.meshes = listPasses(look, geometry.chunk.twoSided).map(createMesh);
    const caster = describeCaster(look);
    this.caster = caster && createMesh({ ...caster, side: DoubleSide, colorWrite: false });
  }

  dispose(): void {
    for (const mesh of [...this.meshes, this.caster]) {
      mesh?.removeFromParent();
      mesh?.material.dispose();
    }
  }
}
