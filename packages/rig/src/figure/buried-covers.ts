import { boundsOf } from '@v/fit/internal';
import { signedDistances } from '@v/fit';
import { joinChunks } from './anchors.js';
import type { Draft } from './draft.js';
import type { Recent } from './recent.js';

/** Metres. A cover lies on its skin, and only a hem is ever tucked in deeper than this. */
const BURIED_DEPTH = 0.004;
const MOST_BURIED_SHARE = 0.15;
/** Metres across. Mods hide a mesh by putting a speck in its place. */
const LEAST_COVER_SIZE = 0.05;

const drawnChunks = ({ shape, materials }: Draft): Draft['shape']['chunks'] =>
  shape.chunks.filter((_, at) => materials[at]);

function isBuried(cover: Draft, skins: readonly Draft[]): boolean {
  const points = joinChunks(drawnChunks(cover)).positions;
  const [left, back, bottom, right, front, top] = boundsOf(points);
  if (Math.hypot(right - left, front - back, top - bottom) < LEAST_COVER_SIZE) return true;
  // Masked chunks count too, since the side of a surface is unsure beyond its edge.
  const surface = skins.flatMap(({ shape }) => shape.chunks);
  const buried = signedDistances(surface, points)?.filter((height) => height < -BURIED_DEPTH) ?? [];
  return buried.length > (MOST_BURIED_SHARE * points.length) / 3;
}

/** The covers that hide too little: a stub, or one that a mod's larger body stands through. */
export function findBuriedCovers(drafts: readonly Draft[], verdicts: Recent<boolean>): Draft[] {
  const skins = drafts.filter(({ planned }) => planned.censor === 'covered');
  return drafts.filter((draft) => {
    if (draft.planned.censor !== 'cover' || skins.length === 0) return false;
    const key = [draft.planned.chunkMask, ...[draft, ...skins].map(({ shape }) => shape.key)];
    return verdicts.get(key.join('\n'), () => isBuried(draft, skins));
  });
}
