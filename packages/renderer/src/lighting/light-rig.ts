import type { Rgb } from '../surface/surface.js';

/** Game space: +Z is up and V faces +Y. */
export type Point = readonly [number, number, number];

export interface RigLight {
  /** Where it stands, or the way towards it when it has no `range`. */
  readonly place: Point;
  readonly color: Rgb;
  readonly range?: number;
  readonly falloff?: 'linear' | 'inverse-square';
  /** Half angles in radians, and the exponent of the ramp between them. */
  readonly cone?: {
    readonly axis: Point;
    readonly inner: number;
    readonly outer: number;
    readonly softness: number;
  };
  /** Widens its highlights, as a large light does. */
  readonly size?: number;
  /** The width of its shadow's edge, in metres. Without one it casts no shadow. */
  readonly penumbra?: number;
}

export interface LightRig {
  readonly lights: readonly RigLight[];
  readonly sky: Rgb;
  readonly ground: Rgb;
  /** The light whose shadow also dims the sky and the ground. */
  readonly occluder?: RigLight;
  /** How bright the softboxes are that glossy surfaces mirror. */
  readonly softboxes: number;
  readonly exposure: number;
  /** Grades the picture as the game does. */
  readonly creatorGrade?: boolean;
}

/** `scene` uses the lights of the three.js scene, or the studio where it has none. */
export type Lighting = 'studio' | 'creator' | 'scene';

/** The way to a place `azimuth` radians round from V's front towards her right, and up. */
export function wayTowards(azimuth: number, elevation: number): Point {
  const level = Math.cos(elevation);
  return [Math.sin(azimuth) * level, Math.cos(azimuth) * level, Math.sin(elevation)];
}
