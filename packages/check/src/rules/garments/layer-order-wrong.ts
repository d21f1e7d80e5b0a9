import { explainGarmentScore, isBodyClass } from '@v/body-plan';
import { componentPlace } from '../places.js';
import type { Rule } from '../rule.js';

/** The prefix that the game's garments have in each area where layers meet, and those that pass. */
const PREFIXES = new Map([
  ['TorsoOuter', ['t2', 't1', 'i1']],
  ['TorsoInner', ['t1', 't2', 'i1', 'l1']],
  ['LegsMiddle', ['l1', 'i1']],
  ['Feet', ['s1', 'i1', 'l1']],
]);
const FAMILIES = new Map([
  ['TorsoMiddle', 'TorsoOuter'],
  ['TorsoUnder', 'TorsoInner'],
  ['LegsInner', 'LegsMiddle'],
  ['LegsOuter', 'LegsMiddle'],
]);

export const layerOrderWrong: Rule = {
  code: 'layer-order-wrong',
  severity: 'warning',
  summary:
    "A garment's prefix is lost, is the body's or is another slot's, or its size tag is ignored.",
  fix: 'Keep one size tag, in the visualTagsSchema of the mesh entity.',
  *find(survey) {
    const { scores } = survey.game.rules;
    for (const worn of survey.wornMeshes) {
      const { component, looks, chunks } = worn;
      const { name, visualTags = [], data } = component;
      const slot = looks[0].outfitSlot ?? '';
      const expected = PREFIXES.get(FAMILIES.get(slot) ?? slot);
      if (chunks.length === 0 || !survey.files.supplies(data.file)) continue;
      const { prefix, score, tag, ignoredTags } = explainGarmentScore(name, visualTags, scores);
      const isGarment =
        component.source.className.includes('Garment') || chunks.some(({ garment }) => garment);
      if (
        expected &&
        isGarment &&
        !expected.includes(prefix) &&
        !looks[0].components.some((other) => other.name.startsWith(`${expected[0]}_`))
      ) {
        const cause = isBodyClass(name)
          ? "the body's prefix"
          : prefix
            ? `the prefix ${prefix}_`
            : 'no known prefix';
        const message = `${name} has ${cause}, so it scores ${score} and layers out of turn.`;
        yield {
          ...componentPlace(worn, 'name'),
          name,
          cause: `${prefix} ${score}`,
          message,
          fix: `Start its name with ${expected[0]}_.`,
        };
      }
      if (ignoredTags.length > 0) {
        yield {
          file: data.file,
          field: 'visualTagsSchema',
          looks,
          message: `It has the size tags ${[tag, ...ignoredTags].join(' and ')}, and only one counts.`,
        };
      }
    }
  },
};
