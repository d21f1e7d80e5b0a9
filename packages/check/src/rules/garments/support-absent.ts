import { MORPH_COMPONENT } from '@v/formats/internal';
import { groupBy } from '@v/resolver/internal';
import { hasSupport } from '@v/rig/internal';
import type { WornMesh } from '../../survey/worn.js';
import { componentPlace } from '../places.js';
import type { Rule } from '../rule.js';
import { hasWildOffsets } from './support-shape-wrong.js';

const GARMENT_COMPONENT = 'entGarmentSkinnedMeshComponent';
/** Prefixes of the layers that other clothes lie over. */
const COVERED = /^(t1|l1|s1)_/;

const hasParameters = ({ chunks }: WornMesh): boolean => chunks.some(({ garment }) => garment);

/** A wild key is not an absent one, and has a rule of its own. */
const hasKey = ({ chunks }: WornMesh): boolean => hasSupport(chunks) || hasWildOffsets(chunks);

export const supportAbsent: Rule = {
  code: 'support-absent',
  severity: 'warning',
  summary:
    'A layer that others cover has no garment support, its offsets are all zero, or its component is of a class that ignores it.',
  fix: 'Add it with vbody support INPUT -o OUT, or give every submesh a shape key named GarmentSupport and import with garment support on.',
  *find(survey) {
    const drawn = survey.wornMeshes.filter(({ chunks }) => chunks.length > 0);
    for (const refits of groupBy(drawn, ({ component }) => component.source).values()) {
      const supported = new Set(refits.filter(hasKey));
      // Parameters on any of a component's meshes show that its author wants support.
      const isWanted = refits.some(hasParameters);
      for (const worn of refits) {
        const { name, geometry, source, data } = worn.component;
        const isIgnored = ![GARMENT_COMPONENT, MORPH_COMPONENT].includes(source.className);
        if (supported.has(worn)) {
          if (!isIgnored || !survey.files.supplies(data.file)) continue;
          const message = `${name} is an ${source.className}, so its mesh's garment support is ignored.`;
          yield {
            ...componentPlace(worn, 'class'),
            message,
            fix: `Make it an ${GARMENT_COMPONENT}.`,
          };
        } else if (COVERED.test(name) || (isWanted && !isIgnored)) {
          const cause = hasParameters(worn)
            ? 'Its garment support offsets are all zero, or nearly'
            : 'It has no garment support';
          const unlike = supported.size > 0 ? `, unlike other meshes of ${name}` : '';
          const message = `${cause}${unlike}, so it never tucks under another layer.`;
          yield { file: geometry, field: 'parameters', looks: worn.looks, message };
        }
      }
    }
  },
};
