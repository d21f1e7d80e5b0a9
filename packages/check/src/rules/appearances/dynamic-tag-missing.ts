import {
  groupBy,
  type ItemLook,
  parseSelector,
  STATE_ATTRIBUTES,
  DYNAMIC_TAG,
} from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';
import { listed } from '../../words.js';
import { faultFromNote } from '../from-notes.js';
import { componentPlace, fieldPlace, ownComponents, ownDefinitions } from '../places.js';
import type { Fault, Rule } from '../rule.js';

/** The name with its `!`, for a record of a dynamic root whose `appearanceName` has none. */
export function nameWithBang(
  { entities }: Survey,
  { item, rootEntity = '' }: ItemLook,
): string | undefined {
  const root = entities.get(rootEntity.toLowerCase());
  const written = item.appearanceName;
  if (written.includes('!') || !root?.visualTags.includes(DYNAMIC_TAG)) return undefined;
  const bases = root.appearances.map(({ name }) => name).filter((name) => written.startsWith(name));
  const [base] = bases.sort((a, b) => b.length - a.length);
  return base && `${base}!${written.slice(base.length).replace(/^\+/, '')}`;
}

/** Definitions with conditions that a classic item passes over, since it asks for the bare name. */
async function* ignoredConditions(survey: Survey): AsyncIterable<Fault> {
  for (const { app, definition, looks: all } of ownDefinitions(survey)) {
    const { definitions } = await survey.game.resources.appearances(app);
    const ignored = definitions.filter(({ name }) => {
      const { base, conditions } = parseSelector(name);
      return base === definition.name && conditions.some(([key]) => STATE_ATTRIBUTES.has(key));
    });
    const classic = ignored.length > 0 ? all.filter(({ variant }) => variant === undefined) : [];
    for (const [{ record, appearanceName: name }, looks] of groupBy(classic, ({ item }) => item)) {
      yield {
        ...fieldPlace(survey, record, 'appearanceName'),
        name,
        cause: `conditions ${app}`,
        near: [`${name}!`],
        looks,
        message: `"${name}" has no !, so ArchiveXL never chooses ${listed(ignored.map((one) => `"${one.name}"`))} in ${app}.`,
        fix: `Put a ! after it, and give the root entity the tag ${DYNAMIC_TAG}.`,
      };
    }
  }
}

export const dynamicTagMissing: Rule = {
  code: 'dynamic-tag-missing',
  severity: 'error',
  summary:
    'An item uses `{variant}` or conditional definitions, and lacks the `!` or the root tag `DynamicAppearance`.',
  fix: `Add ${DYNAMIC_TAG} to the visualTagsSchema of the root entity, and put a ! between the name and the variant in appearanceName.`,
  async *find(survey) {
    yield* ignoredConditions(survey);
    for (const collected of survey.notesFor('dynamic-tag-missing')) {
      if (collected.note.field !== 'visualTagsSchema') yield faultFromNote(collected);
      else {
        const name = collected.looks[0].item.appearanceName;
        yield {
          ...faultFromNote(collected),
          name,
          fix: `Add ${DYNAMIC_TAG} to its visualTagsSchema.`,
        };
      }
    }
    for (const worn of ownComponents(survey)) {
      const name = worn.component.source.drawable?.meshAppearance ?? '';
      const looks = worn.looks.filter(({ variant }) => variant === undefined);
      if (looks.length === 0 || !/^\*.*\{variant.*[^?]$/.test(name)) continue;
      const message = `${name} has no variant to fill in, since the appearanceName of the item has no !.`;
      yield {
        ...componentPlace(worn, 'meshAppearance'),
        name,
        cause: 'no-variant',
        looks,
        message,
      };
    }
    for (const { looks } of survey.notesFor('root-appearance-missing')) {
      const [{ item }] = looks;
      const meant = nameWithBang(survey, looks[0]);
      if (!meant) continue;
      const name = item.appearanceName;
      const message = `"${name}" has no !, so it is looked up whole and its variant is ignored.`;
      const fix = `Put a ! after "${meant.split('!')[0]}".`;
      yield {
        ...fieldPlace(survey, item.record, 'appearanceName'),
        name,
        cause: 'no-bang',
        near: [meant],
        looks,
        message,
        fix,
      };
    }
  },
};
