import { Matrix4, Vector3 } from 'three';

export type Point = readonly [number, number, number];

/** In game space +Z is up and V faces +Y. In three.js, as in glTF, +Y is up and she faces −Z. */
export const GAME_TO_THREE = new Matrix4().set(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1);
export const THREE_TO_GAME = GAME_TO_THREE.clone().transpose();

/** In three.js's axes, the way to a place `azimuth` radians from V's front towards her right, and up. */
export function directionTowards(azimuth: number, elevation: number): Vector3 {
  return new Vector3().setFromSphericalCoords(1, Math.PI / 2 - elevation, Math.PI - azimuth);
}
