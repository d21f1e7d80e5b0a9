import { Vector } from '../../geometry/vector.js';
import type { Overlap } from './align-limbs.js';
import type { Deformation } from './deformation.js';
import { RegistrationError } from './registration-error.js';
import { areaOf, type SurfaceGraph } from '../../geometry/surface-graph.js';

/** No change of build or gender moves skin this far, in metres; a raised arm or a stride does. */
const POSE_DISTANCE = 0.12;
/** A hand and a forearm are more of the skin than this. */
const POSED_SHARE = 0.03;
/** A body without its arms, or with a head, still shares more of its skin with the other. */
const MIN_OVERLAP = 0.6;
/** One person is at most this many times the size of another. */
const MAX_SCALE = 1.25;

const move = new Vector();
const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Throws unless `source`, bent onto `target`, is the same kind of body in the same pose. */
export function checkMatch(source: Deformation, target: SurfaceGraph, overlap: Overlap): void {
  const { rest, positions } = source;
  const isFar = (node: number): boolean =>
    move.load(positions, node).addFrom(rest.positions, node, -1).length() > POSE_DISTANCE;
  const isPosed = areaOf(rest, isFar) > POSED_SHARE * areaOf(rest);
  const least = Math.min(overlap.source, overlap.target);
  if (!isPosed && least >= MIN_OVERLAP) return;

  if (!isPosed && Math.max(overlap.source, overlap.target) >= MIN_OVERLAP) {
    const [part, whole] =
      overlap.source === least ? (['target', 'source'] as const) : (['source', 'target'] as const);
    throw new RegistrationError(
      'body-partial',
      `The ${part} body has only ${percent(least)} of the ${whole} body's skin. Give all of its meshes.`,
      part,
    );
  }
  const scale = Math.sqrt(areaOf(target) / areaOf(rest));
  if (Math.max(scale, 1 / scale) > MAX_SCALE) {
    throw new RegistrationError(
      'body-units',
      `The target body is ${percent(scale)} of the source body's size. Both must be whole, and in metres.`,
    );
  }
  throw new RegistrationError(
    'body-pose',
    'The two bodies do not stand alike. Both must be in the bind pose, at the origin, upright and facing the same way.',
  );
}
