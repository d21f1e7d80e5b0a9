import { Box3, type PerspectiveCamera, Vector3 } from 'three';
import type { Region } from '../object/regions.js';
import type { VObject } from '../object/v-object.js';
import {
  type Angles,
  type CameraState,
  OrbitCamera,
  type ViewName,
  VIEWS,
} from './orbit-camera.js';

/** A framed region may change by this share of its size before the camera follows. */
const SLACK = 0.07;

const KEY_HELP =
  'Arrow keys turn, Shift and arrows pan, plus and minus zoom, and Home frames again.';

/** Keeps a region in view as the figure and the canvas change, until the user takes the camera. */
export class Framing {
  readonly orbit: OrbitCamera;
  readonly #v: VObject;
  readonly #moved: (needsFrame: boolean) => void;
  #region: Region = 'body';
  #angles: Angles = VIEWS['three-quarter'];
  /** What was last framed. Absent while the camera is the user's. */
  #framed: Box3 | undefined = new Box3();

  constructor(
    canvas: HTMLCanvasElement,
    v: VObject,
    signal: AbortSignal,
    moved: (needsFrame: boolean) => void,
  ) {
    this.orbit = new OrbitCamera(canvas);
    this.#v = v;
    this.#moved = moved;
    const { controls } = this.orbit;
    controls.addEventListener('change', () => this.#taken());
    signal.addEventListener('abort', () => controls.dispose());
    if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
    if (!canvas.hasAttribute('aria-label'))
      canvas.setAttribute('aria-label', `3D view of V. ${KEY_HELP}`);
    canvas.addEventListener('keydown', (event) => this.#press(event), { signal });
  }

  frame(region: Region, view?: ViewName | Angles): void {
    const { azimuth, elevation } =
      typeof view === 'string' ? VIEWS[view] : (view ?? this.orbit.state);
    this.#region = region;
    this.#angles = { azimuth, elevation };
    this.#fit();
    this.#moved(true);
  }

  place(state: CameraState): void {
    this.orbit.state = state;
    this.#taken();
  }

  /** The camera for a frame. While a clip plays it stands still. */
  prepare(aspect: number, playing: boolean, bounds: Box3): PerspectiveCamera {
    const { camera } = this.orbit;
    const reshaped = camera.aspect !== aspect;
    camera.aspect = aspect;
    const framed = this.#framed;
    if (framed && (!playing || reshaped || framed.isEmpty())) {
      const box = this.#region === 'body' ? bounds : this.#v.measure(this.#region);
      const drift = Math.max(box.min.distanceTo(framed.min), box.max.distanceTo(framed.max));
      if (!box.isEmpty() && (reshaped || !(drift < SLACK * box.getSize(new Vector3()).length()))) {
        this.#fit();
        this.#moved(false);
      }
    }
    this.orbit.fitClipPlanes(bounds);
    return camera;
  }

  #fit(): void {
    const points = this.#v.sample(this.#region);
    this.#framed = new Box3().setFromArray(points);
    this.orbit.frame(points, this.#angles);
  }

  #taken(): void {
    this.#framed = undefined;
    this.#moved(true);
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Home') this.frame(this.#region, this.#angles);
    else if (this.orbit.press(event)) this.#taken();
    else return;
    event.preventDefault();
  }
}
