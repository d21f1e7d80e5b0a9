import { hasSupport } from '@v/rig/internal';
import { drawnChunks } from '../../geometry.js';
import type { Rule } from '../rule.js';

export const supportPaintWrong: Rule = {
  code: 'support-paint-wrong',
  severity: 'warning',
  summary: "A garment's support weight is black all over.",
  fix: 'Make new support with vbody support, after --remove. Or paint the attribute _GARMENTSUPPORTWEIGHT red, and _GARMENTSUPPORTCAP red at the openings.',
  *find({ drawnGeometry }) {
    for (const { path: file, mesh, looks } of drawnGeometry.filter((one) => one.looks.length > 0)) {
      const squeezed = drawnChunks(mesh).flatMap((chunk) =>
        hasSupport([chunk]) ? chunk.garment! : [],
      );
      if (
        squeezed.length === 0 ||
        !squeezed.every(({ weights }) => weights && !weights.some(Boolean))
      )
        continue;
      yield {
        file,
        field: 'garmentFlags',
        looks,
        message:
          'Its support weight is 0 everywhere, so any layer over it crushes it as hard as it can.',
      };
    }
  },
};
