import { bindToSurface, bvhOf, movesOf, shrinkwrap, type SurfaceBinding } from '@v/fit/internal';
import type { ChunkSkin } from '@v/formats';
import type { Draft } from '../figure/draft.js';
import { withFit } from '../layering/fit-parts.js';

/** What a lift changes in a cover, and its longest move in metres. */
export interface LiftedCover extends Pick<Draft, 'shape' | 'prepared' | 'binding'> {
  readonly distance: number;
}

/** Metres. */
const GAP = 0.003;
const INFLUENCES = 8;

const sizeOf = ({ shape }: Draft): number =>
  shape.chunks.reduce((sum, { indices }) => sum + indices.length, 0);

/** The joints and weights of a vertex, numbered through all of a part's chunks. */
function influencesOf(skins: readonly ChunkSkin[], vertex: number): [number, number][] {
  for (const { influences, joints, weights } of skins) {
    const first = vertex * influences;
    if (first < joints.length)
      return Array.from({ length: influences }, (_, k) => [joints[first + k], weights[first + k]]);
    vertex -= joints.length / influences;
  }
  return [];
}

/** Gives each bound point the weights that the skin has under it. */
function copyWeights(
  { corners, weights: shares }: SurfaceBinding,
  from: readonly ChunkSkin[],
): ChunkSkin {
  const joints = new Uint16Array((corners.length / 3) * INFLUENCES);
  const weights = new Float32Array(joints.length);
  for (let point = 0; point < corners.length / 3; point++) {
    const sums = new Map<number, number>();
    for (let at = 3 * point; at < 3 * point + 3; at++) {
      for (const [joint, weight] of influencesOf(from, corners[at]))
        sums.set(joint, (sums.get(joint) ?? 0) + weight * shares[at]);
    }
    const strongest = [...sums].sort((a, b) => b[1] - a[1]).slice(0, INFLUENCES);
    const total = strongest.reduce((sum, [, weight]) => sum + weight, 0);
    strongest.forEach(([joint, weight], k) => {
      joints[INFLUENCES * point + k] = weight > 0 ? joint : 0;
      weights[INFLUENCES * point + k] = weight / total;
    });
  }
  return { influences: INFLUENCES, joints, weights };
}

/** Wraps a cover round the skins, and skins it like the largest, so that the two move as one. */
export function liftCover(cover: Draft, skins: readonly Draft[], key: string): LiftedCover {
  const body = skins.flatMap(({ shape }) => shape.chunks);
  const chunks = withFit(cover.shape, { chunks: shrinkwrap(cover.shape.chunks, body, GAP) });
  const trunk = skins.reduce((most, skin) => (sizeOf(skin) > sizeOf(most) ? skin : most));
  const surface = bvhOf(trunk.shape.chunks);
  return {
    shape: { key: `${cover.shape.key} lifted(${key})`, chunks },
    binding: trunk.binding,
    prepared: {
      ...cover.prepared,
      key: `${cover.prepared.key} weights(${trunk.prepared.key})`,
      skins: chunks.map(({ positions }) =>
        copyWeights(bindToSurface(positions, surface), trunk.prepared.skins),
      ),
    },
    distance: movesOf(cover.shape, { chunks }).maxMoveMm / 1000,
  };
}
