import type { Note } from '@v/body-plan';
import type { Figure, FigurePart, PoserOptions } from '@v/rig';
import {
  type AnimationClip,
  type Bone,
  Box3,
  type Camera,
  Group,
  type Mesh,
  type Object3D,
  type Raycaster,
  type Scene,
  type WebGLRenderer,
} from 'three';
import { throwUnknown } from '../errors.js';
import { Pool } from '../gpu/pool.js';
import type { Uniforms } from '../gpu/programs.js';
import type { BeforeDraw, RenderPass } from '../gpu/surface-material.js';
import type { Loss } from '../notes.js';
import { boneName } from '../skeleton/armature.js';
import { type ShownPose, Posing } from '../skeleton/posing.js';
import { formatSupport, takesEveryFormat } from '../textures/gpu-texture.js';
import { runInSlices } from '../work.js';
import { DEFAULT_DISPLAY, type Display, drawSameThings } from './display.js';
import { loadScene } from './load-scene.js';
import { type Picked, pickPart } from './pick.js';
import { type Region, sampleRegion } from './regions.js';
import type { Limits } from './select-parts.js';
import { Stage } from './stage.js';

export interface VObjectOptions extends Partial<Limits> {
  /** Lets textures suit the GPU before the first frame, instead of after it. */
  readonly renderer?: WebGLRenderer;
  readonly display?: Partial<Display>;
  /** Called whenever V looks different, for a page that draws on demand. */
  readonly onChange?: () => void;
}

export interface UpdateResult {
  /** `superseded` when a later figure, the caller's signal or `dispose` came first. */
  readonly status: 'applied' | 'superseded';
  readonly notes: readonly Note[];
}

const DEFAULT_LIMITS: Limits = { textureBudget: 512 * 2 ** 20, partCap: 256 };

/** A figure of V as a three.js character: bones, skinned meshes and clips. */
export class VObject {
  /** Add it to a scene. V stands at its origin, in metres, with +Y up, and faces −Z. */
  readonly object: Object3D = new Group();
  readonly #stage: Stage;
  readonly #uniforms: Uniforms;
  readonly #pool = new Pool();
  readonly #posing = new Posing();
  #limits: Limits;
  readonly #onChange: (() => void) | undefined;
  #renderer: WebGLRenderer | undefined;
  #shown: { figure?: Figure; display: Display };
  #wanted: { figure?: Figure; display: Display };
  /** Covers of the wanted figure that the GPU refused. */
  #refused = new Map<string, Loss>();
  #loading: Promise<void> | undefined;
  #loads = 0;
  #disposed = false;

  /** `uniforms` reach every material. The viewer grades its picture and softens its lamps with them. */
  constructor(
    { renderer, display, onChange, ...limits }: VObjectOptions = {},
    uniforms: Uniforms = {},
  ) {
    this.#limits = {
      textureBudget: limits.textureBudget ?? DEFAULT_LIMITS.textureBudget,
      partCap: limits.partCap ?? DEFAULT_LIMITS.partCap,
    };
    this.#shown = this.#wanted = { display: { ...DEFAULT_DISPLAY, ...display } };
    this.#onChange = onChange;
    this.#renderer = renderer;
    // A new figure's meshes start with this object's flags.
    Object.assign(this.object, { name: 'V', castShadow: true, receiveShadow: true });
    // The bones come first, so that they are in place when the meshes look at them.
    this.#stage = new Stage(this.object.add(this.#posing.armature.root));
    this.#uniforms = { ...this.#stage.shared, ...uniforms };
  }

  /** The figure on show. */
  get figure(): Figure | undefined {
    return this.#shown.figure;
  }

  /** The parts on show, after every loss. */
  get parts(): readonly FigurePart[] {
    return this.#stage.parts.map(({ part }) => part);
  }

  get display(): Display {
    return this.#wanted.display;
  }

  get pose(): ShownPose {
    return this.#posing.pose;
  }

  /** Whether the chosen clip is one that the figure has. */
  get moves(): boolean {
    return this.#posing.moves;
  }

  /** False while a load is under way, or due. */
  get ready(): boolean {
    return !this.#loading && !this.#stage.isRejected;
  }

  /** Her clips, for an `AnimationMixer` on `object`. They last until her rig changes. */
  get clips(): readonly AnimationClip[] {
    return this.#posing.clips;
  }

  /** Parents first. A joint keeps its bone, and all that is attached to it, in every outfit. */
  get bones(): readonly Bone[] {
    return this.#posing.armature.bones;
  }

  /** What was lost, reduced or stood in for while drawing. The figure has its own notes. */
  get notes(): readonly Note[] {
    return [...(this.#stage.scene?.notes ?? []), ...this.#posing.notes];
  }

  /** What the textures on show count against the budget. */
  get textureBytes(): number {
    return this.#stage.scene?.textures.bytes ?? 0;
  }

  /**
   * Shows a figure, or none, by difference: what is unchanged stays and what is gone is released.
   * The last figure stays on show until the new one is whole, and then they swap in one step.
   */
  async update(
    figure: Figure | null,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<UpdateResult> {
    if (signal?.aborted) return { status: 'superseded', notes: [] };
    const wanted = figure ?? undefined;
    const giveUp = (): void => {
      if (this.#wanted.figure === wanted) void this.#load({ figure: this.#shown.figure });
    };
    signal?.addEventListener('abort', giveUp);
    this.#refused = new Map();
    try {
      await this.#load({ figure: wanted });
    } finally {
      signal?.removeEventListener('abort', giveUp);
    }
    const applied = !this.#disposed && this.#shown.figure === wanted;
    return applied ? { status: 'applied', notes: this.notes } : { status: 'superseded', notes: [] };
  }

  /** Changes how the figure is shown. What is left out stays as it is. */
  async setDisplay(changes: Partial<Display>): Promise<void> {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const display = { ...this.#wanted.display, ...Object.fromEntries(given) };
    if (this.#loading || !drawSameThings(display, this.#shown.display))
      return this.#load({ display });
    this.#shown = this.#wanted = { ...this.#shown, display };
    this.#stage.arrange(display);
    this.#onChange?.();
  }

  /** The clip of a name, or her own idle for `idle`. Throws a `RendererError` if she has none. */
  getClip(name: string): AnimationClip {
    return this.#posing.findClip(name) ?? throwUnknown('clip', name, this.clips);
  }

  /** The bone of a joint, such as `RightHand`. Throws a `RendererError` if she has none. */
  getBone(name: string): Bone {
    const wanted = boneName(name);
    return (
      this.bones.find((bone) => bone.name === wanted) ?? throwUnknown('bone', name, this.bones)
    );
  }

  /** Moves the twist, muscle and other helper bones after a mixer or your code moved the main ones. */
  solveHelpers(): void {
    this.#posing.solveHelpers();
  }

  /**
   * Holds a pose, with no mixer. Time wraps past the clip's end. A clip that the figure lacks gives
   * the bind pose and a note.
   */
  setPose(
    clip: ShownPose['clip'],
    seconds = 0,
    { helpers = this.#posing.helpers }: PoserOptions = {},
  ): void {
    this.#posing.helpers = helpers;
    this.#posing.setPose({ clip, seconds });
    this.#onChange?.();
  }

  /** Loads the figure again within this many bytes of GPU memory for textures. */
  setTextureBudget(textureBudget: number): Promise<void> {
    this.#limits = { ...this.#limits, textureBudget };
    return this.#load({});
  }

  /** Starts to link her programs for a scene's lights, which otherwise happens in her first frame. */
  compile(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.#stage.programs.compile(renderer, scene, camera);
  }

  /** Where a region is in the current pose, in world space. */
  measure(region: Region = 'body'): Box3 {
    return new Box3().setFromArray(this.sample(region));
  }

  /** Up to a few hundred posed vertices of each chunk in a region: x, y and z in world space. */
  sample(region: Region = 'body'): number[] {
    return sampleRegion(this.#placedStage, region);
  }

  /** The nearest surface that a ray meets, in the current pose and display. */
  pick(raycaster: Raycaster): Picked | undefined {
    return pickPart(this.#placedStage, raycaster);
  }

  /** Resolves when no load is under way. */
  async settled(): Promise<void> {
    // The first wait lets a load begin that the last frame asked for.
    do await this.#loading;
    while (this.#loading);
  }

  /** Takes the object out of its scene and releases everything that it holds on the GPU. */
  dispose(): void {
    this.#disposed = true;
    this.object.removeFromParent();
    this.#stage.dispose();
    this.#pool.sweep(new Set());
  }

  /** Brings the world matrices up to date, as a frame would. */
  get #placedStage(): Stage {
    this.object.updateWorldMatrix(true, false);
    this.object.updateMatrixWorld(true);
    return this.#stage;
  }

  #load(changes: { figure?: Figure; display?: Display }): Promise<void> {
    const wanted = (this.#wanted = { ...this.#wanted, ...changes });
    const { figure, display } = wanted;
    const turn = ++this.#loads;
    const isCurrent = (): boolean => turn === this.#loads && !this.#disposed;
    const stage = this.#stage;
    const input = {
      ...this.#limits,
      display,
      supports: formatSupport(this.#renderer),
      lost: this.#refused,
    };
    const context = {
      shared: this.#uniforms,
      armature: this.#posing.armature,
      beforeDraw: this.#beforeDraw,
    };
    const work = loadScene(figure && { ...input, figure }, this.#pool, context);
    let done = false;
    const loading = runInSlices(work, isCurrent, (scene) => {
      done = true;
      this.#loading = undefined;
      this.#shown = wanted;
      this.#posing.setFigure(figure);
      this.object.animations = this.#posing.clips;
      stage.show(scene);
      stage.arrange(display);
      this.#pool.sweep(scene?.claim.keys ?? new Set());
      this.object.updateMatrixWorld(true);
      this.#onChange?.();
    }).then(
      () => {
        if (turn === this.#loads) this.#loading = undefined;
      },
      (error: unknown) => {
        if (turn === this.#loads) [this.#loading, this.#wanted] = [undefined, this.#shown];
        throw error;
      },
    );
    if (!done) this.#loading = loading;
    return loading.then(() => this.settled());
  }

  /** A mesh that is already in a frame's list can be held back only by drawing none of it. */
  readonly #beforeDraw: BeforeDraw = (pass, geometry, mesh) => {
    if (!this.#stage.isRejected) this.#prepare(pass);
    geometry.setDrawRange(0, this.#stage.mayDraw(pass, mesh as Mesh) ? Infinity : 0);
  };

  #prepare(pass: RenderPass): void {
    const { renderer } = pass;
    const guessedWrong = !this.#renderer && !takesEveryFormat(renderer);
    this.#renderer = renderer;
    const refused = guessedWrong ? [] : this.#stage.prepare(pass);
    if (!guessedWrong && refused.length === 0) return;
    // The figure sits this frame out, and loads again.
    this.#stage.isRejected = true;
    if (!renderer.getContext().isContextLost()) {
      for (const id of refused)
        this.#refused.set(id, { cause: 'gpu-refused', reason: 'the GPU did not take it' });
    }
    queueMicrotask(() => void this.#load({}));
  }
}

/** An empty V to add to a three.js scene. `update` gives it a figure. */
export const createVObject = (options?: VObjectOptions): VObject => new VObject(options);
