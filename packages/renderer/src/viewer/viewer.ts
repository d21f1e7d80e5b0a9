import type { Note } from '@v/body-plan';
import type { Figure, PoserOptions } from '@v/rig';
import { Box3, Camera, Raycaster, Scene, Vector2, WebGLRenderer } from 'three';
import { RendererError } from '../errors.js';
import { type Lighting, ViewerLights } from '../lighting/viewer-lights.js';
import type { Display } from '../object/display.js';
import type { Picked } from '../object/pick.js';
import type { ShownPose } from '../skeleton/posing.js';
import type { Region } from '../object/regions.js';
import { type UpdateResult, VObject } from '../object/v-object.js';
import { Backdrop, type Theme } from './backdrop.js';
import { fitCanvas } from './fit-canvas.js';
import { Framing } from './framing.js';
import type { Angles, CameraState, ViewName } from './orbit-camera.js';
import type { SnapshotOptions, ViewerEvent, ViewerOptions, ViewerStats } from './viewer-types.js';

function createRenderer(canvas: HTMLCanvasElement): WebGLRenderer {
  const context = canvas.getContext('webgl2', {
    alpha: true,
    antialias: true,
    powerPreference: 'high-performance',
  });
  if (!context || context.isContextLost()) {
    throw new RendererError(
      'no-webgl',
      'This canvas gives no WebGL 2 context: the browser has none, or the canvas was used before.',
    );
  }
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.setClearColor(0, 0);
  renderer.shadowMap.enabled = true;
  // The check would print, and wait for every link.
  renderer.debug.checkShaderErrors = false;
  return renderer;
}

/** V on a canvas, with a camera, lights and a backdrop. It draws only when something changes. */
export class Viewer {
  readonly v: VObject;
  readonly renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #backdrop = new Backdrop();
  readonly #framing: Framing;
  readonly #events = new EventTarget();
  readonly #life = new AbortController();
  readonly #resizes = new ResizeObserver(() => this.#resized());
  readonly #pixelRatio: number | undefined;
  readonly #manual: boolean;
  #theme: Theme;
  readonly #lights: ViewerLights;
  #request: number | undefined;
  #frames = 0;
  #notes = '[]';
  /** The time of the page's clock at which the playing clip was at its start. */
  #playingSince: number | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    {
      theme = 'light',
      lighting = 'studio',
      pixelRatio,
      manual = false,
      ...options
    }: ViewerOptions = {},
  ) {
    this.renderer = createRenderer(canvas);
    [this.#theme, this.#pixelRatio, this.#manual] = [theme, pixelRatio, manual];
    this.#lights = new ViewerLights(this.#scene, lighting);
    this.#showBackdrop();
    this.v = new VObject(
      { ...options, renderer: this.renderer, onChange: () => this.#figureChanged() },
      this.#lights.uniforms,
    );
    this.v.compile(this.renderer, this.#scene, new Camera());
    this.#scene.add(this.v.object);
    const { signal } = this.#life;
    this.#framing = new Framing(canvas, this.v, signal, (needsFrame) => {
      if (needsFrame) this.#requestFrame();
      this.#emit('camera');
    });
    canvas.addEventListener('webglcontextrestored', () => this.#requestFrame(), { signal });
    if (!manual) this.#resizes.observe(canvas);
    this.#requestFrame();
  }

  /** Shows a figure, or none. See `VObject.update`. */
  show(figure: Figure | null, options?: { signal?: AbortSignal }): Promise<UpdateResult> {
    return this.v.update(figure, options);
  }

  setDisplay(changes: Partial<Display>): Promise<void> {
    return this.v.setDisplay(changes);
  }

  setTextureBudget(bytes: number): Promise<void> {
    return this.v.setTextureBudget(bytes);
  }

  get notes(): readonly Note[] {
    return this.v.notes;
  }

  /** Frames a region, and keeps it framed until the user moves the camera. */
  frame(region: Region = 'body', view?: ViewName | Angles): void {
    this.#framing.frame(region, view);
  }

  get camera(): CameraState {
    return this.#framing.orbit.state;
  }

  set camera(state: CameraState) {
    this.#framing.place(state);
  }

  /** Holds a pose. `idle` names the figure's own idle, and `null` is the bind pose. */
  setPose(clip: ShownPose['clip'], seconds = 0, options?: PoserOptions): void {
    this.#playingSince = undefined;
    this.v.setPose(clip, seconds, options);
  }

  /** Plays a clip in a loop: by default the one held, from where it is, or else the idle. */
  play(clip = this.v.pose.clip ?? 'idle'): void {
    const seconds = clip === this.v.pose.clip ? this.v.pose.seconds : 0;
    this.#playingSince = performance.now() - 1000 * seconds;
    this.v.setPose(clip, seconds);
  }

  pause(): void {
    this.#playingSince = undefined;
  }

  get playing(): boolean {
    return this.#playingSince !== undefined;
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.#requestFrame();
  }

  setLighting(lighting: Lighting): void {
    this.#lights.lighting = lighting;
    this.#requestFrame();
  }

  /** The surface under a pointer event's `clientX` and `clientY`. */
  pick(clientX: number, clientY: number): Picked | undefined {
    const { left, top, width, height } = this.renderer.domElement.getBoundingClientRect();
    const at = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    const raycaster = new Raycaster();
    raycaster.setFromCamera(at, this.#framing.orbit.camera);
    return this.v.pick(raycaster);
  }

  /** A PNG of the view, once any load under way has ended. */
  async snapshot({ width, height }: SnapshotOptions = {}): Promise<Blob> {
    const { renderer } = this;
    const canvas = renderer.domElement;
    let picture: Promise<Blob | null>;
    // A frame can find that the GPU refuses a cover, which starts another load.
    do {
      await this.v.settled();
      if (!this.#canDraw)
        throw new RendererError(
          'context-lost',
          'The WebGL context is lost, so no picture can be taken.',
        );
      fitCanvas(renderer, this.#pixelRatio);
      const before = [canvas.width, canvas.height];
      const across = Math.round(width ?? ((height ?? before[1]) * before[0]) / before[1]);
      const down = Math.round(height ?? (across * before[1]) / before[0]);
      const most = renderer.capabilities.maxTextureSize;
      if (!(Math.min(across, down) >= 1 && Math.max(across, down) <= most)) {
        throw new RendererError(
          'bad-size',
          `A picture of ${across}×${down} is not within 1 to ${most} pixels a side.`,
        );
      }
      const resized = across !== before[0] || down !== before[1];
      if (resized) renderer.setSize(across, down, false);
      // At the canvas's own size, the picture is also the frame that was due.
      else if (!this.playing) this.#cancelFrame();
      this.#render();
      picture = new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
      if (resized) {
        renderer.setSize(before[0], before[1], false);
        if (canvas.isConnected) this.#render();
      }
    } while (!this.v.ready);
    const blob = await picture;
    if (!blob)
      throw new RendererError('bad-size', 'The browser could not encode a picture of that size.');
    return blob;
  }

  /** Draws now, instead of at the next animation frame. */
  draw(): void {
    this.#cancelFrame();
    if (!this.#canDraw) return;
    fitCanvas(this.renderer, this.#pixelRatio);
    if (this.#playingSince !== undefined && this.v.moves) {
      // This also asks for the frame after.
      this.v.setPose(this.v.pose.clip, (performance.now() - this.#playingSince) / 1000);
    }
    this.#render();
  }

  /** Listens until the returned function is called. */
  on(event: ViewerEvent, listener: () => void): () => void {
    this.#events.addEventListener(event, listener, { signal: this.#life.signal });
    return () => this.#events.removeEventListener(event, listener);
  }

  stats(): ViewerStats {
    const { memory, programs } = this.renderer.info;
    const { geometries, textures } = memory;
    return {
      frames: this.#frames,
      programs: programs?.length ?? 0,
      geometries,
      textures,
      textureBytes: this.v.textureBytes,
    };
  }

  /** Releases the WebGL context at once, since a page may hold only a few. The canvas is spent. */
  dispose(): void {
    if (this.#life.signal.aborted) return;
    const hasContext = this.#canDraw;
    this.#life.abort();
    this.#cancelFrame();
    this.#resizes.disconnect();
    this.v.dispose();
    this.#backdrop.dispose();
    this.#lights.dispose();
    this.renderer.dispose();
    if (hasContext) this.renderer.forceContextLoss();
  }

  get #canDraw(): boolean {
    return !this.#life.signal.aborted && !this.renderer.getContext().isContextLost();
  }

  #emit(event: ViewerEvent): void {
    this.#events.dispatchEvent(new Event(event));
  }

  #figureChanged(): void {
    this.#requestFrame();
    const notes = JSON.stringify(this.v.notes);
    if (notes === this.#notes) return;
    this.#notes = notes;
    this.#emit('notes');
  }

  #resized(): void {
    // A new size clears the canvas, so it is drawn before the page paints.
    if (this.#canDraw && fitCanvas(this.renderer, this.#pixelRatio)) this.draw();
  }

  #requestFrame(): void {
    if (this.#life.signal.aborted || this.#manual) return;
    this.#request ??= requestAnimationFrame(() => this.draw());
  }

  #cancelFrame(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }

  #prepareBackdrop(camera: Camera): void {
    const inBlackBox =
      this.#lights.lighting === 'creator' && (this.#theme === 'light' || this.#theme === 'dark');
    this.#backdrop.prepare(inBlackBox ? 'creator' : this.#theme, camera);
  }

  /** Drawn at once, so that the GPU compiles its program while the figure loads. */
  #showBackdrop(): void {
    const camera = new Camera();
    this.#prepareBackdrop(camera);
    this.renderer.render(this.#scene.add(this.#backdrop.mesh), camera);
    this.renderer.getContext().flush();
  }

  #render(): void {
    const { width, height } = this.renderer.domElement;
    const points = this.v.sample();
    const bounds = new Box3().setFromArray(points);
    const camera = this.#framing.prepare(width / height, this.playing, bounds);
    this.#lights.prepare(camera, bounds, this.v.figure?.plan.gender);
    this.#backdrop.contact.update(points, bounds);
    this.#prepareBackdrop(camera);
    this.renderer.render(this.#scene, camera);
    this.#frames++;
    this.#emit('frame');
  }
}

/** Takes over a canvas. Size it with CSS; the viewer follows. */
export const createViewer = (canvas: HTMLCanvasElement, options?: ViewerOptions): Viewer =>
  new Viewer(canvas, options);
