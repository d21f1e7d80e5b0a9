import {
  BufferAttribute,
  type Camera,
  Group,
  type Material,
  type Mesh,
  type Scene,
  SkinnedMesh,
  type WebGLRenderer,
} from 'three';
import { PROGRAM_SETTINGS } from '../mesh/passes.js';
import { createScreenTriangle } from './offscreen.js';
import { createRawMaterial, SURFACE_PROGRAMS, type SurfaceProgram } from './programs.js';
import { bindForDrawing } from './bind-for-drawing.js';
import { type RenderPass, SurfaceMaterial } from './surface-material.js';

/** Holds one material of every program that a figure can need, so that no outfit has to link one. */
export class LinkedPrograms {
  readonly surfaces = (Object.keys(SURFACE_PROGRAMS) as SurfaceProgram[]).map((program) => {
    const material = new SurfaceMaterial(program);
    material.setValues(PROGRAM_SETTINGS[program]);
    return material;
  });
  readonly #materials: Material[] = [
    ...this.surfaces,
    createRawMaterial('depth'),
    createRawMaterial('pack'),
  ];
  /** A variant depends on whether a geometry has normals. */
  readonly #geometry = createScreenTriangle().setAttribute(
    'normal',
    new BufferAttribute(new Float32Array(9), 3),
  );
  readonly #holders: Mesh[] = this.#materials.map(
    (material) => new SkinnedMesh(this.#geometry, material),
  );
  readonly #linked = new WeakSet<WebGLProgram>();

  /** Starts the links for a scene, outside any frame. It does not wait for them. */
  compile(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    renderer.compile(new Group().add(...this.#holders), camera, scene);
    // Otherwise the links wait in a queue while the figure loads.
    renderer.getContext().flush();
  }

  /** Links the variants that a pass calls for. If one of them is linked already, all are. */
  link(pass: RenderPass): void {
    const [first, ...others] = this.#holders;
    const program = bindForDrawing(pass, first);
    if (this.#linked.has(program)) return;
    this.#linked.add(program);
    for (const holder of others) bindForDrawing(pass, holder);
  }

  dispose(): void {
    for (const material of this.#materials) material.dispose();
  }
}
