import { Vector3 } from 'three';
import type { Point } from '../space.js';
import type { Stage } from './stage.js';

/** Stretches of a standing V in the bind pose: heights, then distances from her middle. */
const BANDS = {
  body: [-Infinity, Infinity, 0, Infinity],
  head: [1.49, Infinity, 0, 0.13],
  chest: [1.12, 1.6, 0, 0.27],
  torso: [0.85, 1.6, 0, 0.3],
  hips: [0.72, 1.2, 0, 0.27],
  arms: [0.8, 1.6, 0.15, Infinity],
  hands: [0.8, 1.3, 0.42, Infinity],
  legs: [-Infinity, 1.1, 0, 0.3],
  shins: [-Infinity, 0.6, 0, Infinity],
  feet: [-Infinity, 0.25, 0, Infinity],
} as const;

/** A stretch of the body, which follows the pose; some parts, by id; or a box in game space. */
export type Region =
  | keyof typeof BANDS
  | { readonly parts: readonly string[] }
  | { readonly min: Point; readonly max: Point };

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * A spread of the region's posed vertices, as x, y and z in world space. A region with nothing in
 * it gives the whole figure's.
 */
export function sampleRegion(stage: Stage, region: Region): number[] {
  if (typeof region === 'object' && 'min' in region) {
    return CORNERS.flatMap((corner) => {
      const [x, y, z] = region.min.map((low, axis) =>
        (corner >> axis) & 1 ? region.max[axis] : low,
      );
      return new Vector3(x, y, z).applyMatrix4(stage.root.matrixWorld).toArray();
    });
  }
  const [low, high, inner, outer] = BANDS[typeof region === 'string' ? region : 'body'];
  const points: number[] = [];
  for (const { part, chunks } of stage.parts) {
    if (typeof region === 'object' && !region.parts.includes(part.id)) continue;
    for (const { geometry, meshes } of chunks) {
      const [rest, posed] = [geometry.samples.positions, meshes[0].posedSamples()];
      for (let at = 0; at < rest.length; at += 3) {
        const out = Math.abs(rest[at]);
        if (rest[at + 2] < low || rest[at + 2] > high || out < inner || out > outer) continue;
        points.push(posed[at], posed[at + 1], posed[at + 2]);
      }
    }
  }
  return points.length === 0 && region !== 'body' ? sampleRegion(stage, 'body') : points;
}
