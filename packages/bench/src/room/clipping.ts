// What the room makes of a measurement.
import { maySqueeze } from '@v/body-plan';
import { hasSupport } from '@v/rig/internal';
import type { Clipping } from '../engine/api.js';
import { millimetres, signed } from '../ui/wording.js';
import type { Room } from './room.js';

type Pair = Clipping['pairs'][number];

/** Less than this, in square metres, would print as 0.0 cm². */
const LEAST_AREA = 5e-6;

/** Largest first. Skin is meant to pass through the caps that close a garment's openings. */
export const visiblePairs = ({ pairs }: Clipping): Pair[] =>
  pairs
    .map((pair) => ({ ...pair, visibleArea: pair.visibleArea - pair.capArea }))
    .filter(({ visibleArea }) => visibleArea >= LEAST_AREA)
    .sort((a, b) => b.visibleArea - a.visibleArea);

export const visibleArea = (clipping: Clipping): number =>
  visiblePairs(clipping).reduce((sum, pair) => sum + pair.visibleArea, 0);

/** Of the skin alone, which is all that a refit changes. */
export function skinArea({ parts }: Room, clipping: Clipping): number {
  const isSkin = ({ inner }: Pair): boolean =>
    parts.some(({ id, layer }) => id === inner && layer === 'body');
  return visibleArea({ ...clipping, pairs: clipping.pairs.filter(isSkin) });
}

/** Why the fit on show leaves one layer poking through another. */
export function whyItClips(room: Room, pair: Pair): string {
  const { look, dressed } = room.shown!;
  const [inner, outer] = [pair.inner, pair.outer].map((id) =>
    dressed.figure.parts.find((part) => part.id === id),
  );
  if (!inner || !outer) return '';
  if (look.fit === 'off') return 'The fit is off.';
  if (look.fit === 'tailor') return 'The tailor found no room for both.';
  const [under, over] = [room.nameOf(inner.id), room.nameOf(outer.id)];
  const { squeezes, reason } = maySqueeze(outer.planned, inner.planned);
  if (reason.code === 'equal-scores') {
    return `Both score ${signed(inner.planned.score)}, so neither is squeezed under the other.`;
  }
  if (!squeezes) return `The body is not squeezed: ${over} must clear it, or hide it with a tag.`;
  if (look.ignoreSupport?.includes(inner.id)) return `The support data of ${under} is ignored.`;
  if (!hasSupport(inner.chunks.map(({ source }) => source)))
    return `${under} has no support data, so nothing squeezes it.`;
  const morphs = outer.planned.ruleMorphs.filter(({ value }) => value !== 0);
  const reshaped = morphs.map(
    ({ morph }) => ` A morph rule also gives ${over} the shape ${morph}, whatever the scores.`,
  );
  return `Support moves ${under} only along its own key, here by up to ${millimetres(inner.fit?.maxMove ?? 0)} mm, which is not enough.${reshaped.join('')}`;
}
