import { signedDistances } from '@v/fit/internal';
import { shareOf } from '../../geometry.js';
import { isFirstPerson } from '../places.js';
import type { Rule } from '../rule.js';

/** Points along the line of sight of each eye, and between them. */
const SIGHT = Float32Array.from(
  [-0.03, 0, 0.03].flatMap((x) => [0.08, 0.1, 0.12, 0.14].flatMap((y) => [x, y, 1.69])),
);
/** In metres. */
const IN_THE_WAY = 0.015;
const FIRST_PERSON_AREAS = ['Head', 'Face'];

export const fppObstructs: Rule = {
  code: 'fpp-obstructs',
  severity: 'warning',
  summary: 'Something is drawn in front of the eyes in first person.',
  fix: 'Add &camera=tpp to the name of the component or its definition, or mask that chunk in first person.',
  *find(survey) {
    for (const { component, chunks, looks: all } of survey.wornMeshes) {
      const looks = all.filter(isFirstPerson);
      const reachesEyes = ({ positions }: (typeof chunks)[number]): boolean =>
        positions.some((value, at) => at % 3 === 2 && value > SIGHT[2] - IN_THE_WAY);
      if (
        looks.length === 0 ||
        !survey.files.supplies(component.data.file) ||
        !(FIRST_PERSON_AREAS.includes(looks[0].area) || chunks.some(reachesEyes))
      )
        continue;
      if (shareOf(signedDistances(chunks, SIGHT), (height) => Math.abs(height) < IN_THE_WAY) === 0)
        continue;
      const { name, data } = component;
      yield {
        file: data.file,
        field: `${component.source.name}.name`,
        looks,
        message: `${name} is drawn right in front of the eyes in first person.`,
      };
    }
  },
};
