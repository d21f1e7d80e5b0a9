import type { Note } from '@v/body-plan';
import type { ClipInfo, Figure, FigurePart, PoserOptions } from '@v/rig';
import {
  Box3,
  BufferGeometry,
  type Camera,
  Group,
  Mesh,
  type Object3D,
  type Raycaster,
  type WebGLRenderer,
} from 'three';
import { Pool } from '../gpu/pool.js';
import { createMaterial } from '../gpu/programs.js';
import type { Lighting } from '../lighting/light-rig.js';
import { formatSupport, takesEveryFormat } from '../textures/gpu-texture.js';
import { DEFAULT_DISPLAY, type Display, drawSameThings } from './display.js';
import { loadScene } from './load-scene.js';
import { type Picked, pickPart } from './pick.js';
import { type Pose, Posing } from './posing.js';
import { type Region, sampleRegion } from './regions.js';
import { runInSlices } from '../work.js';
import type { Limits } from './select-parts.js';
import { Stage } from './stage.js';

export interface VObjectOptions extends Partial<Limits> {
  /** Lets programs link, and textures suit the GPU, before the first frame instead of in it. */
  readonly renderer?: WebGLRenderer;
  /** Default `scene`. */
  readonly lighting?: Lighting;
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

/** A figure of V as a three.js object. */
export class VObject {
  /** Add it to a scene. V stands at its origin, in metres, with +Y up, and faces −Z. */
  readonly object: Object3D;
  readonly #stage = new Stage();
  readonly #pool = new Pool();
  readonly #posing = new Posing();
  readonly #hook = new Mesh(new BufferGeometry(), createMaterial('depth'));
  #limits: Limits;
  readonly #onChange: (() => void) | undefined;
  #renderer: WebGLRenderer | undefined;
  #shown: { figure?: Figure; display: Display };
  #wanted: { figure?: Figure; display: Display };
  /** Covers of the wanted figure that the GPU refused. */
  #refused = new Map<string, string>();
  #loading: Promise<void> | undefined;
  #loads = 0;
  #disposed = false;

  constructor({ renderer, lighting = 'scene', display, onChange, ...limits }: VObjectOptions = {}) {
    this.#limits = {
      textureBudget: limits.textureBudget ?? DEFAULT_LIMITS.textureBudget,
      partCap: limits.partCap ?? DEFAULT_LIMITS.partCap,
    };
    this.#shown = this.#wanted = { display: { ...DEFAULT_DISPLAY, ...display } };
    this.#onChange = onChange;
    this.#stage.lighting = lighting;
    this.#renderer = renderer;
    if (renderer) this.#stage.attach(renderer);

    // An empty mesh that is drawn before all others gives each frame its moment to prepare.
    Object.assign(this.#hook, { renderOrder: -Infinity, frustumCulled: false });
    this.#hook.onBeforeRender = (drawing, scene, camera) => this.#prepare(drawing, scene, camera);
    this.object = new Group().add(this.#stage.root.add(this.#hook));
    this.object.name = 'V';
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

  get pose(): Pose {
    return this.#posing.pose;
  }

  /** Whether the chosen clip is one that the figure has. */
  get moves(): boolean {
    return this.#posing.moves;
  }

  /** False while a load is under way, or due. */
  get ready(): boolean {
    return !this.#loading && !this.#stage.unfit;
  }

  get clips(): readonly ClipInfo[] {
    return this.#posing.clips;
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
    this.#repose();
  }

  /** Time wraps past the clip's end. A clip that the figure lacks gives the bind pose and a note. */
  setPose(
    clip: Pose['clip'],
    seconds = 0,
    { helpers = this.#posing.helpers }: PoserOptions = {},
  ): void {
    Object.assign(this.#posing, { pose: { clip, seconds }, helpers });
    this.#repose();
  }

  /** Loads the figure again within this many bytes of GPU memory for textures. */
  setTextureBudget(textureBudget: number): Promise<void> {
    this.#limits = { ...this.#limits, textureBudget };
    return this.#load({});
  }

  setLighting(lighting: Lighting): void {
    this.#stage.lighting = lighting;
    this.#onChange?.();
  }

  /** Where a region is in the current pose, in game space. */
  measure(region: Region = 'body'): Box3 {
    return region === 'body'
      ? this.#stage.bounds.clone()
      : new Box3().setFromArray(this.sample(region));
  }

  /** Up to a few hundred posed vertices of each chunk in a region: x, y and z in game space. */
  sample(region: Region = 'body'): number[] {
    return sampleRegion(this.#stage.parts, region);
  }

  /** The nearest surface that a ray meets, in the current pose and display. */
  pick(raycaster: Raycaster): Picked | undefined {
    return pickPart(this.#stage, raycaster);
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
    this.#hook.geometry.dispose();
    this.#hook.material.dispose();
  }

  #repose(): void {
    this.#stage.pose(this.#posing.evaluate());
    this.#onChange?.();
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
    const work = loadScene(figure && { ...input, figure }, this.#pool, stage.shared);
    let done = false;
    const loading = runInSlices(work, isCurrent, (scene) => {
      done = true;
      this.#loading = undefined;
      this.#shown = wanted;
      this.#posing.setFigure(figure);
      stage.gender = figure?.plan.gender ?? stage.gender;
      stage.show(scene);
      stage.arrange(display);
      this.#pool.sweep(scene?.claim.keys ?? new Set());
      this.#repose();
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

  #prepare(renderer: WebGLRenderer, scene: Object3D, camera: Camera): void {
    const guessedWrong = !this.#renderer && !takesEveryFormat(renderer);
    this.#renderer = renderer;
    const stage = this.#stage;
    if (!guessedWrong && stage.unfit) return;
    const refused = guessedWrong ? [] : stage.prepare(renderer, scene, camera);
    if (!guessedWrong && refused.length === 0) return;
    // This frame's list of meshes is already made, so the figure sits it out and loads again.
    stage.reject();
    if (!renderer.getContext().isContextLost()) {
      for (const id of refused) this.#refused.set(id, 'the GPU did not take it');
    }
    queueMicrotask(() => void this.#load({}));
  }
}

/** An empty V to add to a three.js scene. `update` gives it a figure. */
export const createVObject = (options?: VObjectOptions): VObject => new VObject(options);
