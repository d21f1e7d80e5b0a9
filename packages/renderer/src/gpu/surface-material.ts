import {
  type BufferGeometry,
  type Camera,
  DoubleSide,
  MeshStandardMaterial,
  type Object3D,
  type Scene,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { BODY_MAPS } from '../shaders/body.js';
import { patchFragment, patchVertex } from '../shaders/patch.js';
import { REVERSED_OFFSET_SIGNS } from '../three-release.js';
import { SURFACE_PROGRAMS, type SurfaceProgram, toUniforms, type Uniforms } from './programs.js';

/** One pass of a renderer over a scene. */
export interface RenderPass {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly camera: Camera;
}

export type BeforeDraw = (pass: RenderPass, geometry: BufferGeometry, object: Object3D) => void;

/** Materials share programs, so a uniform that one leaves unset would keep another's value. */
const UNSET = toUniforms({
  backFaces: false,
  solidOnly: false,
  depthOffset: [0, 0],
  ...Object.fromEntries([...BODY_MAPS].map((name) => [name, null])),
});

/**
 * One of the game's materials as a `MeshStandardMaterial`, so that three.js lights, shades, fogs
 * and tone maps it like any other.
 */
export class SurfaceMaterial extends MeshStandardMaterial {
  /** Cloth is one sheet, which casts a shadow whichever side the light is on. */
  override shadowSide = DoubleSide;
  readonly #program: SurfaceProgram;
  readonly #uniforms: Uniforms;
  readonly #beforeDraw: BeforeDraw | undefined;

  constructor(program: SurfaceProgram, uniforms: Uniforms = {}, beforeDraw?: BeforeDraw) {
    super();
    this.#program = program;
    this.#uniforms = uniforms;
    this.#beforeDraw = beforeDraw;
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, UNSET, this.#uniforms);
    shader.vertexShader = patchVertex(shader.vertexShader);
    shader.fragmentShader = patchFragment(shader.fragmentShader, SURFACE_PROGRAMS[this.#program]);
  }

  override customProgramCacheKey(): string {
    return `@v/renderer ${this.#program}`;
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    object: Object3D,
  ): void {
    this.#beforeDraw?.({ renderer, scene, camera }, geometry, object);
    if (!this.#uniforms.depthOffset) return;
    const [factor, units] = this.#uniforms.depthOffset.value as [number, number];
    const signs = renderer.capabilities.reversedDepthBuffer ? REVERSED_OFFSET_SIGNS : undefined;
    this.polygonOffsetFactor = factor * (signs?.factor ?? 1);
    this.polygonOffsetUnits = units * (signs?.units ?? 1);
  }

  override clone(): this {
    return new SurfaceMaterial(this.#program, this.#uniforms, this.#beforeDraw).copy(this) as this;
  }
}
