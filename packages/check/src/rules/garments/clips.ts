import { groupBy } from '@v/resolver/internal';
import type { Rule } from '../rule.js';

/** Less than a thumbnail, or thinner than cloth, does not catch the eye. */
export const LEAST_AREA_CM2 = 5;
const LEAST_DEPTH_MM = 1;

export const clips: Rule = {
  code: 'clips',
  severity: 'warning',
  summary:
    'Skin or an inner layer shows through, after masks and garment support. Needs `--clipping` and a body.',
  fix: 'Carry the garment to this body with vbody refit, or hide the chunk under it with a tag.',
  *find({ fittings }) {
    for (const { looks, cells } of fittings) {
      const showing = cells.filter(
        ({ areaCm2, depthMm }) => areaCm2 >= LEAST_AREA_CM2 && depthMm >= LEAST_DEPTH_MM,
      );
      for (const pair of groupBy(showing, ({ inner, outer }) => `${inner} ${outer}`).values()) {
        const [{ inner, outer, body, pose, areaCm2, depthMm, joint }] = pair.sort(
          (a, b) => b.areaCm2 - a.areaCm2,
        );
        const components = looks.flatMap((look) => look.components);
        const own =
          components.find(({ name }) => name === outer) ??
          components.find(({ name }) => name === inner);
        const message = `${inner} shows through ${outer}${joint ? ` around ${joint}` : ''}: at worst ${areaCm2} cm², ${depthMm} mm deep (${body}, ${pose}).`;
        yield { file: own?.geometry ?? looks[0].app ?? '', looks, message };
      }
    }
  },
};
