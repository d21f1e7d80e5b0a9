import { signedDistances } from '@v/fit/internal';
import { groupBy } from '@v/resolver/internal';
import { shareOf } from '../../geometry.js';
import type { Rule } from '../rule.js';

/** Points on the top, back and sides of the scalp, which lies alike on both bodies. */
// prettier-ignore
const SCALP = Float32Array.of(
  0, -0.02, 1.8, 0, 0.04, 1.78, 0, -0.08, 1.78, 0, -0.11, 1.72,
  0.05, -0.02, 1.78, -0.05, -0.02, 1.78, 0.06, -0.07, 1.74, -0.06, -0.07, 1.74,
);
/** In metres. */
const COVER_REACH = 0.045;
const MOSTLY = 0.5;

export const hairHidden: Rule = {
  code: 'hair-hidden',
  severity: 'warning',
  summary: 'A head item hides the hair and leaves most of the scalp bare.',
  fix: 'Add the tag force_Hair.',
  *find(survey) {
    const onHead = survey.wornMeshes.filter(({ looks: [{ area, tags = [], state }] }) => {
      const isSettled = tags.includes('force_Hair') || tags.includes('hide_Hair');
      return area === 'Head' && !isSettled && state.camera !== 'fpp';
    });
    for (const shapes of groupBy(onHead, ({ looks }) => looks[0].definition).values()) {
      const [{ looks }] = shapes;
      // The game's own meshes, or a wig, may be what covers the head.
      if (looks[0].components.some(({ geometry }) => !survey.files.supplies(geometry))) continue;
      const heights = signedDistances(
        shapes.flatMap(({ chunks }) => chunks),
        SCALP,
      );
      if (!heights || shareOf(heights, (height) => Math.abs(height) < COVER_REACH) >= MOSTLY)
        continue;
      const message =
        'A head item hides the hair, and this one leaves most of the scalp bare, so V is bald.';
      yield { file: looks[0].app ?? '', field: 'visualTags', looks, message };
    }
  },
};
