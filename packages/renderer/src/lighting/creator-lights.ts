import type { Gender } from '@v/body-plan';
import { Group, MathUtils, SpotLight, Vector3 } from 'three';
import type { Point } from '../space.js';

interface Spot {
  /** With Y up and V facing −Z. */
  readonly at: Point;
  readonly axis: Point;
  /** For the feminine and the masculine V. */
  readonly lumens: readonly [number, number];
  readonly hex: number;
  /** Full outer and inner angles, in degrees. */
  readonly angles: readonly [number, number];
  /** Negative for inverse-square falloff. */
  readonly range: number;
  readonly gain?: number;
  readonly softness?: number;
  readonly shadow?: true;
}

const [WHITE, ICE, CYAN, FROST, MAGENTA] = [0xffffff, 0xa5e4ff, 0xbffeff, 0xe5f7ff, 0xff1980];
const FILL_GAIN = 0.35;

// prettier-ignore
const SPOTS: readonly Spot[] = [
  { at: [-0.3, 1, -0.79], axis: [0.36, 0.71, 0.61], lumens: [40, 35], hex: WHITE, angles: [45, 15], range: 5, gain: 1.25 },
  { at: [-0.78, 1.75, -3.61], axis: [0.16, 0, 0.99], lumens: [40, 25], hex: WHITE, angles: [30, 1], range: 5, softness: 5 },
  { at: [-1.58, 4, -2.25], axis: [0.35, -0.73, 0.59], lumens: [250, 200], hex: WHITE, angles: [50, 25], range: -7.5, softness: 5 },
  { at: [-0.41, 0.95, -1.72], axis: [0.15, -0.05, 0.99], lumens: [65, 40], hex: WHITE, angles: [60, 30], range: 5, shadow: true },
  { at: [-0.41, 0.65, -1.72], axis: [0.12, -0.31, 0.95], lumens: [35, 0], hex: WHITE, angles: [30, 15], range: 5 },
  { at: [0.55, 0, -0.94], axis: [-0.2, 0.93, 0.32], lumens: [100, 75], hex: ICE, angles: [50, 1], range: 5, gain: FILL_GAIN },
  { at: [2.25, 0, -1.58], axis: [-0.84, 0.16, 0.52], lumens: [10, 10], hex: ICE, angles: [40, 1], range: 7.5, gain: FILL_GAIN },
  { at: [2.25, 3, -1.58], axis: [-0.59, -0.73, 0.35], lumens: [10, 10], hex: ICE, angles: [90, 30], range: 7.5, gain: FILL_GAIN },
  { at: [0.99, 0.93, -0.33], axis: [-0.82, 0.26, 0.52], lumens: [2.5, 2.5], hex: ICE, angles: [45, 30], range: 3, gain: FILL_GAIN },
  { at: [-2.05, 2, -1.01], axis: [0.86, -0.25, 0.45], lumens: [50, 50], hex: WHITE, angles: [15, 10], range: 5 },
  { at: [-1.79, 0, -1.19], axis: [0.85, 0.29, 0.44], lumens: [75, 35], hex: WHITE, angles: [55, 1], range: 5 },
  { at: [-2.25, 1.5, 1.58], axis: [0.79, -0.16, -0.6], lumens: [600, 600], hex: CYAN, angles: [75, 1], range: -5, shadow: true },
  { at: [-0.12, 3, 0.7], axis: [0.09, -0.87, -0.49], lumens: [600, 600], hex: FROST, angles: [25, 1], range: 1.65, shadow: true },
  { at: [0.66, 0.5, 1.98], axis: [-0.52, 0.68, -0.52], lumens: [450, 250], hex: MAGENTA, angles: [90, 1], range: -5, shadow: true },
  { at: [0.94, 0.78, 1.78], axis: [-0.67, 0.02, -0.74], lumens: [450, 250], hex: MAGENTA, angles: [60, 1], range: -2.25 },
];

/** The game sets its exposure by itself. This keeps pale skin short of white. */
const EXPOSURE = 0.5;
const RIG_TURN = MathUtils.degToRad(10);
const SHADOW = { side: 1024, radius: 2, normalBias: 0.006, near: 0.3 };

/**
 * three.js has no linear falloff. A light that barely falls off stands in, as bright as the game's
 * where its axis passes V.
 */
function linearGain({ at: [x, , z], axis, range }: Spot): number {
  const share = Math.min(Math.hypot(x, z) / Math.hypot(axis[0], axis[2]) / range, 0.95);
  return (1 - share) / (1 - share ** 4) ** 2;
}

function createSpot(spot: Spot, gender: Gender): SpotLight {
  const { at, axis, hex, range, gain = 1, softness = 2 } = spot;
  const candela = (spot.lumens[gender === 'male' ? 1 : 0] * gain * EXPOSURE) / (4 * Math.PI);
  const [outer, inner] = spot.angles.map((full) => MathUtils.degToRad(full / 2));
  // The game raises its ramp to a power. three.js's smooth ramp gets half as bright at the same angle.
  const share = 2 * (1 - 0.5 ** (1 / softness));
  const angle = Math.acos(MathUtils.lerp(Math.cos(inner), Math.cos(outer), share));
  const intensity = range > 0 ? candela * linearGain(spot) : candela;
  const light = new SpotLight(
    hex,
    intensity,
    Math.abs(range),
    angle,
    1 - inner / angle,
    range > 0 ? 0 : 2,
  );
  light.position.set(...at);
  light.target.position.addVectors(light.position, new Vector3(...axis));
  light.castShadow = spot.shadow ?? false;
  light.shadow.mapSize.setScalar(SHADOW.side);
  light.shadow.camera.near = SHADOW.near;
  Object.assign(light.shadow, { radius: SHADOW.radius, normalBias: SHADOW.normalBias });
  return light;
}

/** The spot lights of the character creator's black box. They stay put as the camera turns. */
export class CreatorLights extends Group {
  readonly gender: Gender;
  readonly #lights: SpotLight[];

  constructor(gender: Gender) {
    super();
    this.gender = gender;
    this.#lights = SPOTS.map((spot) => createSpot(spot, gender));
    this.add(...this.#lights.flatMap((light) => [light, light.target])).rotateY(RIG_TURN);
  }

  override dispose(): void {
    for (const light of this.#lights) light.dispose();
  }
}
