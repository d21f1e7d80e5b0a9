// The tab's one viewer. It draws each picture in turn, and the pixels are copied to the page.
import type { Note } from '@v/body-plan';
import { type Angles, createViewer, type Region, type Viewer, type ViewName } from '@v/renderer';
import type { FigurePart } from '@v/rig';
import { currentTheme } from '../../src/ui/index.js';
import { movesOf, type Taken } from './shot.js';

/** What all of a story's pictures look at, and from where. */
export type Framing = readonly [Region, (ViewName | Angles)?];

/** What the renderer made of a figure. */
export interface Drawn {
  readonly parts: readonly FigurePart[];
  readonly notes: readonly Note[];
  readonly textureBytes: number;
}

/** The move or depth, in metres, that gets the hottest colour. */
export const HEAT_RANGE = 0.015;
const DEFAULT_TEXTURE_BUDGET = 512 * 2 ** 20;

function heatOf({
  shot,
  figure,
  clipping,
}: Taken): ReadonlyMap<string, readonly Float32Array[]> | null {
  if (shot.paint === 'moved') return new Map(figure.parts.map((part) => [part.id, movesOf(part)]));
  return shot.paint === 'clipping' ? clipping!.heat : null;
}

export class Camera {
  /** Never seen. It lies over the picture under the pointer, and takes the pointer and the keys. */
  readonly canvas = document.createElement('canvas');
  /** Called when the user has turned, panned or zoomed, or a lost context is back. */
  onMove?: () => void;
  readonly #viewer: Viewer;
  #target?: HTMLCanvasElement;
  #budget = DEFAULT_TEXTURE_BUDGET;
  #placing = false;
  #request = 0;

  constructor() {
    this.canvas.className = 'lens';
    // Left to itself, the viewer would also draw between two pictures, where nobody looks.
    this.#viewer = createViewer(this.canvas, { manual: true });
    // Tests draw in software, where shadows are most of a frame's work. No rule is about them.
    if (import.meta.env.MODE === 'test') this.#viewer.renderer.shadowMap.enabled = false;
    this.canvas.addEventListener('webglcontextrestored', () => this.onMove?.());
    this.#viewer.on('frame', () => this.#copy());
    this.#viewer.on('camera', () => this.#placing || this.onMove?.());
  }

  /** Draws into `target`, which then follows the viewer until the next picture is drawn. */
  async draw(
    taken: Taken,
    target: HTMLCanvasElement,
    colors: ReadonlyMap<string, string>,
    framing?: Framing,
  ): Promise<Drawn> {
    const viewer = this.#viewer;
    const { figure, shot } = taken;
    const { paint = 'materials', pose, unseen = [], textureBudget = DEFAULT_TEXTURE_BUDGET } = shot;
    const mode = paint === 'materials' || paint === 'layers' ? paint : 'heat';
    const parts = figure.parts.filter(
      ({ planned }) => planned.layer === 'body' || !unseen.includes(planned.owner),
    );
    this.stop();
    await Promise.all([
      viewer.show({ ...figure, parts }),
      viewer.setDisplay({ mode, colors, heat: heatOf(taken), heatRange: HEAT_RANGE }),
      textureBudget !== this.#budget && viewer.setTextureBudget((this.#budget = textureBudget)),
    ]);
    viewer.setTheme(currentTheme());
    // A clip plays by the page's clock, so that drawing it again does not restart it.
    const seconds = pose?.playing ? performance.now() / 1000 : pose?.seconds;
    viewer.setPose(pose?.clip ?? null, seconds, { helpers: pose?.helpers ?? 'graph' });
    this.#target = target;
    // A frame can find that the GPU refuses a cover, which starts another load.
    do {
      await viewer.v.settled();
      this.#placing = true;
      if (framing) viewer.frame(framing[0], framing[1] ?? 'three-quarter');
      viewer.draw();
      this.#placing = false;
    } while (!viewer.v.ready);
    if (pose?.playing) {
      viewer.play();
      this.#keepDrawing();
    }
    return { parts: viewer.v.parts, notes: viewer.notes, textureBytes: viewer.v.textureBytes };
  }

  /** Holds the camera where framing put it, so that the other pictures share it. */
  hold(): void {
    const { camera } = this.#viewer;
    this.#placing = true;
    this.#viewer.camera = camera;
    this.#placing = false;
  }

  stop(): void {
    this.#target = undefined;
    this.#viewer.pause();
    cancelAnimationFrame(this.#request);
  }

  #keepDrawing(): void {
    this.#request = requestAnimationFrame(() => {
      this.#viewer.draw();
      this.#keepDrawing();
    });
  }

  #copy(): void {
    const { width, height } = this.canvas;
    if (!this.#target) return;
    Object.assign(this.#target, { width, height }).getContext('2d')!.drawImage(this.canvas, 0, 0);
  }
}

let shared: Camera | undefined;

export const sharedCamera = (): Camera => (shared ??= new Camera());
