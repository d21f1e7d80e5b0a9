import type { Gender } from '@v/body-plan';
import type { Poser } from '@v/rig';
import {
  Box3,
  type Camera,
  Color,
  Frustum,
  Group,
  Matrix4,
  type Object3D,
  Plane,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { LinkedPrograms } from '../gpu/linked-programs.js';
import { toUniforms, type Uniforms } from '../gpu/programs.js';
import { creatorRig } from '../lighting/creator.js';
import type { Lighting, LightRig } from '../lighting/light-rig.js';
import { LightUniforms } from '../lighting/light-uniforms.js';
import { sceneRig } from '../lighting/scene-lights.js';
import { ShadowAtlas } from '../lighting/shadow-atlas.js';
import { studioRig } from '../lighting/studio.js';
import { arrangeParts } from './arrange.js';
import type { BuiltScene, DrawnPart } from './build-scene.js';
import type { ChunkView } from './chunk-view.js';
import type { Display } from './display.js';
import { HEAT_COLORS } from './layer-colors.js';
import { sampleRegion } from './regions.js';
import { GAME_TO_WORLD } from './space.js';

const NEAR_PLANE = 5;
/** Glass and the eye's shell come after every decal. */
const FILM_ORDER = 1e6;

const toVector = ({ normal, constant }: Plane, target: Vector4): Vector4 =>
  target.set(normal.x, normal.y, normal.z, constant);

/** What is on show, and the work that each frame of it needs. */
export class Stage {
  /** Its children are in game space. */
  readonly root = new Group();
  readonly programs = new LinkedPrograms();
  readonly shared: Uniforms;
  scene: BuiltScene | undefined;
  /** The scene was rejected. */
  unfit = false;
  readonly bounds = new Box3();
  lighting: Lighting = 'scene';
  gender: Gender = 'female';
  readonly #lights = new LightUniforms();
  readonly #shadows = new ShadowAtlas(this.#lights.table);
  readonly #frame = toUniforms({
    veiled: true,
    posed: false,
    gameToClip: new Matrix4(),
    eye: new Vector3(),
    nearPlane: new Vector4(),
    sectionPlane: new Vector4(),
    toScreen: true,
    multisampled: true,
    heatRange: 0,
    heatColors: HEAT_COLORS.map((color) => new Color(color)),
  });
  /** Stands for one life of a GL context. */
  #context: object | undefined;
  #proven = new WeakSet<ChunkView>();

  constructor() {
    this.root.applyMatrix4(GAME_TO_WORLD);
    this.shared = { ...this.#frame, ...this.#lights.uniforms, ...this.#shadows.uniforms };
  }

  get parts(): readonly DrawnPart[] {
    return this.scene?.parts ?? [];
  }

  /** Swaps a whole scene in at once. Nothing of it draws until a frame has checked its covers. */
  show(scene: BuiltScene | undefined): void {
    for (const { view } of this.parts) view.group.removeFromParent().clear();
    this.#shadows.casters.clear();
    this.scene = scene;
    this.unfit = false;
    this.#frame.veiled.value = true;
    const scores = this.parts.map(({ part }) => part.planned.score).sort((a, b) => a - b);
    let order = 0;
    for (const { part, view, chunks } of this.parts) {
      this.root.add(view.group);
      for (const { kind, meshes, caster } of chunks) {
        view.group.add(...meshes);
        if (caster) this.#shadows.casters.add(caster);
        // Outer layers go first, to spare the shading of what they hide. Blended chunks keep the
        // plan's order, which puts covers last.
        const solidOrder = -1 - scores.indexOf(part.planned.score);
        for (const mesh of meshes) {
          mesh.renderOrder = mesh.material.transparent
            ? ++order + (kind === 'decal' ? 0 : FILM_ORDER)
            : solidOrder;
        }
      }
    }
  }

  arrange(display: Display): void {
    arrangeParts(this.parts, display);
    this.#frame.heatRange.value = display.mode === 'heat' ? display.heatRange : 0;
    if (display.section) {
      const { normal, point } = display.section;
      const plane = new Plane().setFromNormalAndCoplanarPoint(
        new Vector3(...normal).normalize(),
        new Vector3(...point),
      );
      toVector(plane, this.#frame.sectionPlane.value);
    }
  }

  /** Takes the poser's pose, or the bind pose. Call it after `show` or `arrange` too. */
  pose(poser: Poser | undefined): void {
    this.#frame.posed.value = poser !== undefined;
    for (const { part, view, chunks } of this.parts) {
      const matrices = poser && view.pose(poser, part);
      for (const { geometry } of chunks) geometry.pose(matrices);
    }
    this.bounds.setFromArray(sampleRegion(this.parts, 'body'));
    this.#shadows.invalidate();
  }

  isCutAway({ view }: DrawnPart, { x, y, z }: Vector3): boolean {
    return (
      view.uniforms.cut.value && this.#frame.sectionPlane.value.dot(new Vector4(x, y, z, 1)) > 0
    );
  }

  /** Starts to link the programs, if this renderer or this life of its context is new. */
  attach(renderer: WebGLRenderer): object {
    // The renderer makes its property store anew whenever its context is restored.
    if (this.#context !== renderer.properties) {
      this.#context = renderer.properties;
      this.#proven = new WeakSet();
      this.#shadows.allocate(renderer);
      this.programs.link(renderer);
    }
    return this.#context;
  }

  #rig(scene: Object3D, worldToGame: Matrix4, azimuth: number): LightRig {
    if (this.lighting === 'creator') return creatorRig(this.gender);
    return (this.lighting === 'scene' && sceneRig(scene, worldToGame)) || studioRig(azimuth);
  }

  #aim(renderer: WebGLRenderer, scene: Object3D, camera: Camera): void {
    const frame = this.#frame;
    const worldToGame = this.root.matrixWorld.clone().invert();
    const cameraToGame = new Matrix4().multiplyMatrices(worldToGame, camera.matrixWorld);
    const gameToClip = new Matrix4().multiplyMatrices(
      camera.projectionMatrix,
      cameraToGame.clone().invert(),
    );
    toVector(
      new Frustum().setFromProjectionMatrix(gameToClip).planes[NEAR_PLANE],
      frame.nearPlane.value,
    );
    frame.eye.value.setFromMatrixPosition(cameraToGame);
    const target = renderer.getRenderTarget();
    frame.toScreen.value = target === null;
    frame.multisampled.value = target
      ? target.samples > 1
      : !!renderer.getContextAttributes()?.antialias;

    const right = new Vector3().setFromMatrixColumn(cameraToGame, 0);
    const azimuth = Math.atan2(right.y, -right.x);
    const casting = this.#lights.set(this.#rig(scene, worldToGame, azimuth), azimuth);
    this.#shadows.draw(renderer, casting, this.bounds);
    frame.gameToClip.value = gameToClip;
  }

  /** Keeps the figure out of every frame until another scene is shown. */
  reject(): void {
    this.unfit = true;
    this.#frame.veiled.value = true;
  }

  /** Readies a frame. Returns the covers that the GPU refused; with any, the figure stays veiled. */
  prepare(renderer: WebGLRenderer, scene: Object3D, camera: Camera): string[] {
    const context = this.attach(renderer);
    for (const tiles of this.scene?.textures.tiles ?? [])
      tiles.fill(renderer, this.programs.packer, context);
    const refused = this.parts.filter(({ part, chunks }) => {
      if (part.planned.censor !== 'cover' || chunks.every((chunk) => this.#proven.has(chunk)))
        return false;
      const meshes = chunks.flatMap((chunk) => chunk.meshes);
      if (!this.programs.accepts(renderer, meshes)) return true;
      for (const chunk of chunks) this.#proven.add(chunk);
      return false;
    });
    this.#frame.veiled.value = refused.length > 0;
    this.#aim(renderer, scene, camera);
    return refused.map(({ part }) => part.id);
  }

  dispose(): void {
    this.show(undefined);
    this.root.removeFromParent();
    this.programs.dispose();
    this.#shadows.dispose();
    this.#lights.table.texture.dispose();
  }
}
