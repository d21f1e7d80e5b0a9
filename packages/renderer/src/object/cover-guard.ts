import {
  type Camera,
  CustomBlending,
  Group,
  type Material,
  Mesh,
  NormalBlending,
  type Object3D,
  WebGLRenderTarget,
} from 'three';
import { drawOffscreen } from '../gpu/offscreen.js';
import { createPackMaterial } from '../gpu/programs.js';
import { bindForDrawing } from '../gpu/bind-for-drawing.js';
import type { RenderPass } from '../gpu/surface-material.js';
import type { DrawnPart } from './build-scene.js';
import { LEAST_COVER_ALPHA } from './describe-part.js';

/** A context reports each kind of error once, and there are fewer kinds than this. */
const ERROR_KINDS = 8;

const meshesOf = ({ chunks }: DrawnPart): Mesh[] => chunks.flatMap(({ meshes }) => meshes);
const materialsOf = ({ material }: Mesh): Material[] => [material].flat();

function isVisibleIn(scene: Object3D, object: Object3D | null): boolean {
  return (
    object !== null && object.visible && (object === scene || isVisibleIn(scene, object.parent))
  );
}

/** Whether a cover's material hides as much as the skin's shows. */
function hides(cover: Material, skin: Material): boolean {
  const isWire = (material: Material): boolean =>
    'wireframe' in material && material.wireframe === true;
  return (
    cover.visible &&
    cover.colorWrite &&
    cover.opacity >= LEAST_COVER_ALPHA &&
    (cover.blending === NormalBlending || cover.blending === CustomBlending) &&
    // Without depth, whichever is drawn last is on top.
    [cover.depthWrite, cover.depthTest, skin.depthTest].every(Boolean) &&
    cover.side === skin.side &&
    (!isWire(cover) || isWire(skin)) &&
    (cover.clippingPlanes ?? []).every((plane) =>
      skin.clippingPlanes?.some((own) => own.equals(plane)),
    )
  );
}

/** Whether the user has left a cover so that this camera draws it over the skin. */
export function isCovering(cover: DrawnPart, skin: Mesh, scene: Object3D, camera: Camera): boolean {
  const [skinMaterial] = materialsOf(skin);
  const made = meshesOf(cover);
  // The skin may be a clone's. That has covers of its own, with the same geometry.
  const worn = (skin.parent?.parent?.children ?? [])
    .flatMap(({ children }) => children as Mesh[])
    .filter((mesh) => made.some(({ geometry }) => geometry === mesh.geometry));
  return (
    worn.length >= made.length &&
    worn.every(
      (mesh) =>
        isVisibleIn(scene, mesh) &&
        mesh.layers.test(camera.layers) &&
        materialsOf(mesh).every((material) => hides(material, skinMaterial)),
    )
  );
}

/** Finds out, before any skin is drawn, whether the GPU takes what its covers need. */
export class CoverProver {
  readonly #scrap = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #uploader = createPackMaterial();
  #uploaded = new WeakSet<Mesh>();
  readonly #linked = new WeakMap<WebGLProgram, boolean>();

  /** Call it for each new context. */
  forget(): void {
    this.#uploaded = new WeakSet();
  }

  /** Buffers and textures are tried once. A change of lights can bring another program to try. */
  accepts(pass: RenderPass, cover: DrawnPart): boolean {
    const meshes = meshesOf(cover);
    if (!meshes.every((mesh) => this.#uploaded.has(mesh))) {
      if (!this.#upload(pass, meshes)) return false;
      for (const mesh of meshes) this.#uploaded.add(mesh);
    }
    return meshes.every((mesh) => this.#links(pass, mesh));
  }

  dispose(): void {
    this.#scrap.dispose();
    this.#uploader.dispose();
  }

  #upload(pass: RenderPass, meshes: readonly Mesh[]): boolean {
    const gl = pass.renderer.getContext();
    const geometries = [...new Set(meshes.map(({ geometry }) => geometry))];
    // The buffers go up again, so that a failure among them is seen here.
    for (const geometry of geometries) geometry.dispose();
    // three.js uploads a geometry at most once under each frame number.
    pass.renderer.info.render.frame++;
    for (let kind = 0; kind < ERROR_KINDS && gl.getError() !== gl.NO_ERROR; kind++);
    const trial = new Group();
    for (const geometry of geometries) {
      trial.add(Object.assign(new Mesh(geometry, this.#uploader), { frustumCulled: false }));
      geometry.setDrawRange(0, 0);
    }
    drawOffscreen(pass.renderer, trial, this.#scrap);
    for (const geometry of geometries) geometry.setDrawRange(0, Infinity);
    for (const mesh of meshes) bindForDrawing(pass, mesh);
    return gl.getError() === gl.NO_ERROR;
  }

  #links(pass: RenderPass, mesh: Mesh): boolean {
    const gl = pass.renderer.getContext();
    const program = bindForDrawing(pass, mesh);
    if (!this.#linked.has(program))
      this.#linked.set(program, gl.getProgramParameter(program, gl.LINK_STATUS) === true);
    return this.#linked.get(program)!;
  }
}
