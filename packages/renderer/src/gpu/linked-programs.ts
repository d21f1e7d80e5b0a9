import {
  Camera,
  Group,
  Mesh,
  type RawShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { createScreenTriangle, drawOffscreen } from './offscreen.js';
import { createMaterial, type ProgramName, PROGRAMS, toUniforms } from './programs.js';

/** A context reports each kind of error once, and there are fewer kinds than this. */
const ERROR_KINDS = 8;

/** Links every program at the start and holds on to it, so that no outfit has to link one. */
export class LinkedPrograms {
  /** Draws the slices of layer tiles. */
  readonly packer: Mesh;
  readonly #triangle = createScreenTriangle();
  readonly #holders = new Group();
  readonly #unseen = new Mesh(this.#triangle, createMaterial('pack', { visible: false }));
  readonly #scrap = new WebGLRenderTarget(1, 1, { depthBuffer: false });

  constructor() {
    for (const name of Object.keys(PROGRAMS) as ProgramName[]) {
      this.#holders.add(new Mesh(this.#triangle, createMaterial(name)));
    }
    const uniforms = toUniforms({ mainMap: null, extraMap: null, packing: 0 });
    this.packer = new Mesh(this.#triangle, createMaterial('pack', { uniforms, depthTest: false }));
    this.packer.frustumCulled = this.#unseen.frustumCulled = false;
  }

  /** Starts the links. It does not wait for them. */
  link(renderer: WebGLRenderer): void {
    renderer.compile(this.#holders, new Camera());
    // A compile inside a frame leaves the renderer on its state; any render puts that right.
    // This one draws nothing, and uploads the triangle.
    drawOffscreen(renderer, this.#unseen, { target: this.#scrap });
    // Otherwise the links wait in a queue while the figure loads.
    renderer.getContext().flush();
  }

  /** Whether the GPU takes all that some meshes need: their buffers, textures and programs. */
  accepts(renderer: WebGLRenderer, meshes: readonly Mesh[]): boolean {
    const gl = renderer.getContext();
    // The buffers go up again, so that a failure among them is seen here.
    for (const { geometry } of meshes) geometry.dispose();
    for (let kind = 0; kind < ERROR_KINDS && gl.getError() !== gl.NO_ERROR; kind++);
    const trial = new Group();
    for (const { geometry, material } of meshes)
      trial.add(Object.assign(new Mesh(geometry, material), { frustumCulled: false }));
    // Everything is uploaded and bound, but no triangle is drawn.
    for (const { geometry } of meshes) geometry.setDrawRange(0, 0);
    drawOffscreen(renderer, trial, { target: this.#scrap });
    for (const { geometry } of meshes) geometry.setDrawRange(0, Infinity);
    return gl.getError() === gl.NO_ERROR;
  }

  dispose(): void {
    for (const mesh of [...this.#holders.children, this.packer]) {
      (mesh as Mesh<never, RawShaderMaterial>).material.dispose();
    }
    this.#triangle.dispose();
    this.#scrap.dispose();
  }
}
