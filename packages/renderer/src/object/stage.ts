import {
  type BufferGeometry,
  Color,
  Frustum,
  type Mesh,
  Object3D,
  Plane,
  Vector3,
  Vector4,
  WebGLCoordinateSystem,
} from 'three';
import { LinkedPrograms } from '../gpu/linked-programs.js';
import { toUniforms } from '../gpu/programs.js';
import type { RenderPass } from '../gpu/surface-material.js';
import { GAME_TO_THREE } from '../space.js';
import { TilePacker } from '../textures/layer-tiles.js';
import { arrangeParts } from './arrange.js';
import type { BuiltScene, DrawnPart } from './build-scene.js';
import { CoverProver, isCovering } from './cover-guard.js';
import type { Display } from './display.js';
import { HEAT_COLORS } from './layer-colors.js';
import { renderOrders } from './render-order.js';
import { UserFlags } from './user-flags.js';

const NEAR_PLANE = 5;
/** Covered skin ends this many metres short of any clipping plane, which so never takes only the cover. */
const COVER_MARGIN = 0.04;

const frustum = new Frustum();

const toVector = ({ normal, constant }: Plane, target: Vector4): Vector4 =>
  target.set(normal.x, normal.y, normal.z, constant);

/** What is on show, and the work that each frame of it needs. */
export class Stage {
  /** Its children are in game space. */
  readonly root = new Object3D();
  readonly programs = new LinkedPrograms();
  /** The uniforms of every material. */
  readonly shared = toUniforms({
    nearPlane: new Vector4(),
    coverMargin: COVER_MARGIN,
    sectionPlane: new Vector4(),
    toScreen: true,
    multisampled: true,
    heatRange: 0,
    heatColors: HEAT_COLORS.map((color) => new Color(color)),
    grade: 0,
    lampSize: 0,
    softboxes: 0,
  });
  scene: BuiltScene | undefined;
  /** Nothing of a rejected scene draws. */
  isRejected = false;
  readonly #flags: UserFlags;
  readonly #prover = new CoverProver();
  readonly #packer = new TilePacker();
  #covers: readonly DrawnPart[] = [];
  /** The covers of each covered skin. It outlasts a figure, as a clone of her may. */
  readonly #coversOf = new WeakMap<BufferGeometry, readonly DrawnPart[]>();
  /** Stands for one life of a GL context. */
  #context: object | undefined;
  #lastPass: readonly unknown[] = [];

  constructor(parent: Object3D) {
    this.root.name = 'Parts';
    this.root.applyMatrix4(GAME_TO_THREE);
    this.#flags = new UserFlags(parent.add(this.root));
  }

  get parts(): readonly DrawnPart[] {
    return this.scene?.parts ?? [];
  }

  /** Swaps a whole scene in at once. The armature must have its figure's skeleton by now. */
  show(scene: BuiltScene | undefined): void {
    this.#flags.remember(this.parts);
    for (const { view, chunks } of this.parts) {
      view.node.removeFromParent().remove(...chunks.flatMap(({ meshes }) => meshes));
    }
    this.scene = scene;
    this.isRejected = false;
    this.#lastPass = [];
    const { parts } = this;
    for (const { part, view, chunks } of parts) {
      view.skeleton.setBinding(part.binding);
      for (const mesh of chunks.flatMap(({ meshes }) => meshes)) {
        mesh.geometry.setDrawRange(0, Infinity);
        view.node.add(mesh);
      }
      this.root.add(view.node);
    }
    const orders = renderOrders(parts);
    this.#flags.apply(parts, (mesh) => orders.get(mesh)!);
    this.#flags.applyCommon(this.programs.surfaces);
    this.#covers = parts.filter(({ part }) => part.planned.censor === 'cover');
    for (const { part, chunks } of parts) {
      const covers = part.planned.censor === 'covered' ? this.#covers : [];
      for (const { geometry } of chunks) this.#coversOf.set(geometry, covers);
    }
  }

  arrange(display: Display): void {
    arrangeParts(this.parts, display);
    this.shared.heatRange.value = display.mode === 'heat' ? display.heatRange : 0;
    if (display.section) {
      const { normal, point } = display.section;
      const plane = new Plane().setFromNormalAndCoplanarPoint(
        new Vector3(...normal).normalize(),
        new Vector3(...point),
      );
      toVector(plane, this.shared.sectionPlane.value);
    }
  }

  /** `point` is in world space. */
  isCutAway({ view }: DrawnPart, point: Vector3): boolean {
    const { x, y, z } = this.root.worldToLocal(point.clone());
    return (
      view.uniforms.cut.value && this.shared.sectionPlane.value.dot(new Vector4(x, y, z, 1)) > 0
    );
  }

  /** Readies a pass, if that is still to do. Returns the ids of the covers that the GPU refused. */
  prepare(pass: RenderPass): string[] {
    const { renderer, camera } = pass;
    // The renderer makes its property store anew whenever its context is restored.
    const context = renderer.properties;
    const identify = (): unknown[] => [
      context,
      renderer.info.render.frame,
      renderer.getRenderTarget(),
      camera,
    ];
    if (identify().every((value, at) => value === this.#lastPass[at])) return [];

    if (context !== this.#context) this.#prover.forget();
    this.#context = context;
    for (const tiles of this.scene?.textures.tiles ?? [])
      tiles.fill(renderer, this.#packer, context);
    const refused = this.#covers.filter((cover) => !this.#prover.accepts(pass, cover));
    this.programs.link(pass);
    this.#describePass(pass);
    this.#lastPass = identify();
    return refused.map(({ part }) => part.id);
  }

  /** Covered skin draws only in a pass that draws all its covers. */
  mayDraw({ scene, camera }: RenderPass, mesh: Mesh): boolean {
    if (this.isRejected) return false;
    const covers = this.#coversOf.get(mesh.geometry) ?? [];
    return covers.every((cover) => isCovering(cover, mesh, scene, camera));
  }

  dispose(): void {
    this.show(undefined);
    for (const held of [this.programs, this.#prover, this.#packer]) held.dispose();
  }

  #describePass({ renderer, camera }: RenderPass): void {
    const { nearPlane, coverMargin, toScreen, multisampled } = this.shared;
    frustum.setFromProjectionMatrix(
      camera.projectionMatrix,
      WebGLCoordinateSystem,
      camera.reversedDepth,
    );
    toVector(frustum.planes[NEAR_PLANE], nearPlane.value);
    coverMargin.value = COVER_MARGIN * this.root.matrixWorld.getMaxScaleOnAxis();
    const target = renderer.getRenderTarget();
    toScreen.value = target === null;
    multisampled.value = target ? target.samples > 1 : !!renderer.getContextAttributes()?.antialias;
  }
}
