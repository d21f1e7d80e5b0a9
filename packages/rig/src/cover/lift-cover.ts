import { copyWeights, movesOf, shrinkwrap } from '@v/fit/internal';
import type { Draft } from '../figure/draft.js';
import { withFit } from '../layering/fit-parts.js';

/** What a lift changes in a cover, and its longest move in metres. */
export interface LiftedCover extends Pick<Draft, 'shape' | 'prepared' | 'binding'> {
  readonly distance: number;
}

/** Metres. */
const GAP = 0.003;

const sizeOf = ({ shape }: Draft): number =>
  shape.chunks.reduce((sum, { indices }) => sum + indices.length, 0);

/** Wraps a cover round the skins, and skins it like the largest, so that the two move as one. */
export function liftCover(cover: Draft, skins: readonly Draft[], key: string): LiftedCover {
  const body = skins.flatMap(({ shape }) => shape.chunks);
  const chunks = withFit(cover.shape, { chunks: shrinkwrap(cover.shape.chunks, body, GAP) });
  const trunk = skins.reduce((most, skin) => (sizeOf(skin) > sizeOf(most) ? skin : most));
  return {
    shape: { key: `${cover.shape.key} lifted(${key})`, chunks },
    binding: trunk.binding,
    prepared: {
      ...cover.prepared,
      key: `${cover.prepared.key} weights(${trunk.prepared.key})`,
      skins: copyWeights(chunks, trunk.shape.chunks, trunk.prepared.skins),
    },
    distance: movesOf(cover.shape, { chunks }).maxMoveMm / 1000,
  };
}
