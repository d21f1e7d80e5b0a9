import type { Look, Survey } from '../../survey/survey.js';
import { componentPlace, fieldPlace, ownComponents } from '../places.js';
import { faultOf, type Rule } from '../rule.js';

const DYNAMIC_TAG = 'DynamicAppearance';

/** The name with its `!`, for a record of a dynamic root whose `appearanceName` has none. */
export function lacksMark(
  { entities }: Survey,
  { item, rootEntity = '' }: Look,
): string | undefined {
  const root = entities.get(rootEntity.toLowerCase());
  const written = item.appearanceName;
  if (written.includes('!') || !root?.visualTags.includes(DYNAMIC_TAG)) return undefined;
  const bases = root.appearances.map(({ name }) => name).filter((name) => written.startsWith(name));
  const [base] = bases.sort((a, b) => b.length - a.length);
  return base && `${base}!${written.slice(base.length).replace(/^\+/, '')}`;
}

export const dynamicTagMissing: Rule = {
  code: 'dynamic-tag-missing',
  severity: 'error',
  summary:
    'An item uses `!` or `{…}` and its root lacks `DynamicAppearance`, or its name lacks the `!`.',
  fix: `Add ${DYNAMIC_TAG} to the visualTagsSchema of the root entity, and put a ! between the name and the variant in appearanceName.`,
  *find(survey) {
    for (const sighting of survey.noted('dynamic-tag-missing')) {
      if (sighting.note.field !== 'visualTagsSchema') yield faultOf(sighting);
      else {
        const name = sighting.looks[0].item.appearanceName;
        yield { ...faultOf(sighting), name, fix: `Add ${DYNAMIC_TAG} to its visualTagsSchema.` };
      }
    }
    for (const worn of ownComponents(survey)) {
      const name = worn.component.meshAppearance;
      const looks = worn.looks.filter(({ variant }) => variant === undefined);
      if (looks.length === 0 || !/^\*.*\{/.test(name)) continue;
      const message = `${name} is not expanded, since the appearanceName of the item has no !.`;
      yield { ...componentPlace(worn, 'meshAppearance'), name, looks, message };
    }
    for (const { looks } of survey.noted('root-appearance-missing')) {
      const [{ item }] = looks;
      const meant = lacksMark(survey, looks[0]);
      if (!meant) continue;
      const name = item.appearanceName;
      const message = `"${name}" has no !, so it is looked up whole and its variant is ignored.`;
      const fix = `Put a ! after "${meant.split('!')[0]}".`;
      yield {
        ...fieldPlace(survey, item.record, 'appearanceName'),
        name,
        near: [meant],
        looks,
        message,
        fix,
      };
    }
  },
};
