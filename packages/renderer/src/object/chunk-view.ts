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
import { BODY_KINDS, BODY_MAPS } from '../shaders/body.js';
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

/** Only hair needs alpha to coverage, but a GPU may compile a program again for each state. */
const bodyPass = (kind: keyof typeof BODY_KINDS): Pass => ({
  program: 'body',
  alphaToCoverage: true,
  uniforms: { bodyKind: { value: BODY_KINDS[kind] } },
});

/** A sampler that a draw leaves unset may still point at a texture of another type. */
const UNUSED_MAPS = Object.fromEntries([...BODY_MAPS].map((name) => [name, { value: null }]));

const PASSES: Record<Surface['kind'], readonly Pass[]> = {
  standard: [{ program: 'standard' }],
  skin: [bodyPass('skin')],
  multilayer: [{ program: 'multilayer' }],
  eye: [bodyPass('eye')],
  hair: [bodyPass('hair')],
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
  const [outside] = passes;
  if (!hollow || outside.transparent) return passes;
  const uniforms = { ...outside.uniforms, backFaces: { value: true } };
  return [outside, { ...outside, ...INSIDE, uniforms }];
}

function describeCaster({ surface, lifted, uniforms }: ChunkLook): Pass | undefined {
  const cutout = (map: IUniform, ...value: number[]): Pass => ({
    program: 'depth',
    uniforms: { cutoutMap: map, cutout: { value } },
  });
  if (lifted || PASSES[surface.kind][0].transparent || surface.kind === 'eye') return undefined;
  if (surface.kind === 'hair')
    return cutout(uniforms.alphaMap, 1, (1 + surface.alphaCutoff) / 2, 1);
  if (surface.kind === 'standard' && surface.alphaThreshold > 0) {
    return cutout(uniforms.baseColorMap, surface.tile, surface.alphaThreshold, 0);
  }
  return cutout({ value: null }, 1, 0, 0);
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
      const uniforms = {
        ...(program === 'body' && UNUSED_MAPS),
        backFaces: { value: false },
        ...look.uniforms,
        ...pass.uniforms,
      };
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
