import { MORPH_COMPONENT } from '@v/formats';
import { groupBy } from '../../collect.js';
import { componentPlace } from '../places.js';
import type { Rule } from '../rule.js';
import { type WornShape, wornShapes } from '../shapes.js';

const GARMENT_COMPONENT = 'entGarmentSkinnedMeshComponent';
/** Prefixes of the layers that other clothes lie over. */
const COVERED = /^(t1|l1|s1)_/;

export const supportAbsent: Rule = {
  code: 'support-absent',
  severity: 'warning',
  summary:
    'A layer that others cover has no garment support, or its component is of a class that ignores it.',
  fix: 'Give every submesh a shape key named GarmentSupport, and import with garment support on.',
  *find(survey) {
    const shapes = wornShapes(survey).filter(({ chunks }) => chunks.length > 0);
    const hasSupport = ({ chunks }: WornShape): boolean => chunks.some(({ garment }) => garment);
    for (const refits of groupBy(shapes, ({ component }) => component.source).values()) {
      for (const worn of refits) {
        const { name, geometry, source, data } = worn.component;
        if (hasSupport(worn)) {
          const isIgnored = ![GARMENT_COMPONENT, MORPH_COMPONENT].includes(source.className);
          if (!isIgnored || !survey.files.supplies(data.file)) continue;
          const message = `${name} is an ${source.className}, so its mesh's garment support is ignored.`;
          yield {
            ...componentPlace(worn, 'class'),
            message,
            fix: `Make it an ${GARMENT_COMPONENT}.`,
          };
        } else if (COVERED.test(name) || refits.some(hasSupport)) {
          const unlike = refits.some(hasSupport) ? `, unlike the other meshes of ${name}` : '';
          yield {
            file: geometry,
            field: 'parameters',
            looks: worn.looks,
            message: `It has no garment support${unlike}, so it never tucks under another layer.`,
          };
        }
      }
    }
  },
};
