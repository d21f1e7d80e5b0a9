import { type Box3, MathUtils, Matrix4, PerspectiveCamera, Sphere, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GAME_TO_THREE, type Point, THREE_TO_GAME, directionTowards } from '../space.js';

/** Degrees: round from V's front towards her right, and up from level. */
export interface Angles {
  readonly azimuth: number;
  readonly elevation: number;
}

/** Where the camera is. The target is in game space, and the distance in metres. */
export interface CameraState extends Angles {
  readonly target: Point;
  readonly distance: number;
}

/** The named views. Left and right are V's own. */
export const VIEWS = {
  'three-quarter': { azimuth: -24, elevation: 5 },
  front: { azimuth: 0, elevation: 3 },
  back: { azimuth: 180, elevation: 3 },
  left: { azimuth: -90, elevation: 3 },
  right: { azimuth: 90, elevation: 3 },
  top: { azimuth: 0, elevation: 85 },
} as const satisfies Record<string, Angles>;

export type ViewName = keyof typeof VIEWS;

/** A long lens, which keeps proportions honest. */
const FIELD_OF_VIEW = 22;
/** The share of the frame that a framed region fills. */
const FILL = 0.88;
const NEAREST_PLANE = 0.02;
const LEAST_DISTANCE = 0.1;
const STEEPEST = 89;
const KEY_STEPS = { degrees: 10, zoom: 1.15, pan: 0.025 };

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);
const ZOOMS = new Map([
  ['+', -1],
  ['=', -1],
  ['-', 1],
]);

const { degToRad, radToDeg } = MathUtils;

/** A camera that orbits by pointer, wheel, touch and keyboard. */
export class OrbitCamera {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly controls: OrbitControls;

  constructor(canvas: HTMLCanvasElement) {
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { minDistance: LEAST_DISTANCE, zoomToCursor: true });
    this.state = { ...VIEWS['three-quarter'], target: [0, 0, 0.9], distance: 5 };
  }

  get state(): CameraState {
    const target = this.controls.target.clone().applyMatrix4(THREE_TO_GAME);
    const { x, y, z } = this.camera.position.clone().applyMatrix4(THREE_TO_GAME).sub(target);
    return {
      target: target.toArray(),
      azimuth: radToDeg(Math.atan2(x, y)),
      elevation: radToDeg(Math.atan2(z, Math.hypot(x, y))),
      distance: Math.hypot(x, y, z),
    };
  }

  set state({ target, azimuth, elevation, distance }: CameraState) {
    const way = directionTowards(
      degToRad(azimuth),
      degToRad(MathUtils.clamp(elevation, -STEEPEST, STEEPEST)),
    );
    const aim = this.controls.target.fromArray(target).applyMatrix4(GAME_TO_THREE);
    this.camera.position.copy(way).multiplyScalar(Math.max(distance, LEAST_DISTANCE)).add(aim);
    this.camera.lookAt(aim);
    this.camera.updateMatrixWorld();
  }

  /** Looks at points in world space from as near as shows them all, with even margins. */
  frame(points: readonly number[], angles: Angles): void {
    this.state = { ...this.state, ...angles };
    if (points.length === 0) return;
    const toView = new Matrix4().extractRotation(this.camera.matrixWorldInverse);
    const tall = Math.tan(degToRad(FIELD_OF_VIEW / 2)) * FILL;
    const wide = tall * this.camera.aspect;
    // Each side of the view is a plane, pushed out until it touches the last point.
    let [left, right, bottom, top, front, back] = Array<number>(6).fill(-Infinity);
    const point = new Vector3();
    for (let at = 0; at < points.length; at += 3) {
      const { x, y, z } = point.fromArray(points, at).applyMatrix4(toView);
      [left, right] = [Math.max(left, wide * z - x), Math.max(right, wide * z + x)];
      [bottom, top] = [Math.max(bottom, tall * z - y), Math.max(top, tall * z + y)];
      [front, back] = [Math.max(front, z), Math.max(back, -z)];
    }
    const eye = Math.max((left + right) / (2 * wide), (bottom + top) / (2 * tall));
    const middle = point.set(right - left, top - bottom, front - back).divideScalar(2);
    const distance = Math.max(eye, front + LEAST_DISTANCE) - middle.z;
    this.state = {
      ...angles,
      distance,
      target: middle.applyMatrix4(toView.invert()).applyMatrix4(THREE_TO_GAME).toArray(),
    };
  }

  /** Puts the clip planes as close around a box in world space as they go, for the depth's sake. */
  fitClipPlanes(box: Box3): void {
    const { camera } = this;
    camera.updateMatrixWorld();
    const sphere = box.isEmpty()
      ? new Sphere(new Vector3(), 2)
      : box.getBoundingSphere(new Sphere());
    const depth = -sphere.center.applyMatrix4(camera.matrixWorldInverse).z;
    const reach = 1.1 * sphere.radius + 0.1;
    camera.near = Math.max(depth - reach, NEAREST_PLANE);
    camera.far = Math.max(depth + reach, camera.near + 1);
    camera.updateProjectionMatrix();
  }

  /** Arrows orbit, or pan with Shift; + and − zoom. Returns whether the key was one of those. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const { state } = this;
    const zoom = ZOOMS.get(key);
    const [across, up] = ARROWS.get(key) ?? [0, 0];
    if (zoom) {
      this.state = { ...state, distance: state.distance * KEY_STEPS.zoom ** zoom };
    } else if (!across && !up) {
      return false;
    } else if (shiftKey) {
      const step = new Vector3(across, up, 0)
        .transformDirection(this.camera.matrixWorld)
        .applyMatrix4(THREE_TO_GAME);
      this.state = {
        ...state,
        target: new Vector3(...state.target)
          .addScaledVector(step, KEY_STEPS.pan * state.distance)
          .toArray(),
      };
    } else {
      const { degrees } = KEY_STEPS;
      this.state = {
        ...state,
        azimuth: state.azimuth - across * degrees,
        elevation: state.elevation + up * degrees,
      };
    }
    return true;
  }
}
