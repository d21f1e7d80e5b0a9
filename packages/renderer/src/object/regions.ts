import { Box3, Vector3 } from 'three';
import type { Point } from '../lighting/light-rig.js';
import type { DrawnPart } from './build-scene.js';

/** Stretches of a standing V in the bind pose: heights, then distances from her middle. */
const BANDS = {
  body: [-Infinity, Infinity, 0, Infinity],
  head: [1.46, Infinity, 0, 0.16],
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

/** Visits a spread of the posed vertices, with where each one rests. */
export function visitSamples(
  parts: readonly DrawnPart[],
  visit: (posed: Vector3, rest: Vector3) => void,
): void {
  const [posed, rest] = [new Vector3(), new Vector3()];
  for (const { view, chunks } of parts) {
    for (const { geometry } of chunks) {
      for (let at = 0; at < geometry.posedSamples.length; at += 3) {
        posed.fromArray(geometry.posedSamples, at).add(view.group.position);
        visit(posed, rest.fromArray(geometry.samples.positions, at));
      }
    }
  }
}

/** In game space. A region with nothing in it gives the whole figure. */
export function measureRegion(parts: readonly DrawnPart[], region: Region): Box3 {
  const box = new Box3();
  if (typeof region === 'string') {
    const [low, high, inner, outer] = BANDS[region];
    visitSamples(parts, (posed, { x, z }) => {
      if (z >= low && z <= high && Math.abs(x) >= inner && Math.abs(x) <= outer)
        box.expandByPoint(posed);
    });
  } else if ('parts' in region) {
    visitSamples(
      parts.filter(({ part }) => region.parts.includes(part.id)),
      (posed) => box.expandByPoint(posed),
    );
  } else {
    box.setFromArray([...region.min, ...region.max]);
  }
  return box.isEmpty() && region !== 'body' ? measureRegion(parts, 'body') : box;
}
