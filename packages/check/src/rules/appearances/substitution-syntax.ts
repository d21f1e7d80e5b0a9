import {
  groupBy,
  type ItemLook,
  parseDynamicName,
  parseSelector,
  unique,
} from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';
import { faultFromNote } from '../from-notes.js';
import { ownDefinitions } from '../places.js';
import type { Fault, Rule } from '../rule.js';
import { emptyPlaceholders } from './placeholders.js';
import { conditionMistake, templateMistake } from './syntax-mistakes.js';

async function* badConditions(survey: Survey): AsyncIterable<Fault> {
  const dynamic = survey.looks.filter(
    ({ variant, app }) => variant !== undefined && app && survey.files.supplies(app),
  );
  for (const [file = '', looks] of groupBy(dynamic, ({ app }) => app)) {
    const { definitions } = await survey.game.resources.appearances(file);
    const parts = unique(definitions.flatMap(({ partsValues }) => partsValues));
    const named = [
      ...definitions.map(({ name }) => ({ file, name })),
      ...parts.flatMap(
        (part) =>
          survey.entities
            .get(part.toLowerCase())
            ?.components.map(({ name }) => ({ file: part, name })) ?? [],
      ),
    ];
    const empty = looks.filter(({ components }) => components.length === 0);
    for (const place of named) {
      const mistake = conditionMistake(place.name);
      if (mistake)
        yield {
          ...place,
          ...mistake,
          cause: mistake.kind,
          field: 'name',
          looks: empty,
          severity: empty.length > 0 ? 'error' : 'warning',
        };
    }
  }
}

const localsOf = ({ item }: ItemLook): ReadonlyMap<string, string> =>
  parseDynamicName(item.appearanceName)?.locals ?? new Map();

export const substitutionSyntax: Rule = {
  code: 'substitution-syntax',
  severity: 'error',
  summary:
    'A template lacks its `*` or a brace, or a template, condition or instance names what does not exist.',
  fix: 'Start the text with *, and close each {attribute}.',
  async *find(survey) {
    const explained = new Set<string>();
    const failures = (['substitution-syntax', 'variant-mesh-missing'] as const).flatMap((code) =>
      survey.notesFor(code),
    );
    const lost = new Set(failures.map(({ note }) => `${note.file} ${note.field}`));
    for (const { app, definition, parts, looks: all } of ownDefinitions(survey)) {
      const written = [
        ...definition.partsOverrides.flatMap(({ componentsOverrides }) =>
          componentsOverrides.map((one) => [
            app,
            one.componentName,
            'meshAppearance',
            one.meshAppearance,
          ]),
        ),
        ...[...parts].flatMap(([file, { components }]) =>
          components.flatMap(({ name, drawable, isEnabled }) =>
            drawable && isEnabled
              ? [
                  [file, name, 'mesh', drawable.geometry],
                  [file, name, 'meshAppearance', drawable.meshAppearance],
                ]
              : [],
          ),
        ),
      ];
      for (const looks of groupBy(all, ({ item }) => item).values()) {
        const { variant } = looks[0];
        for (const [file, component, property, name] of written) {
          // Without a `!`, the missing `!` is the fault.
          if (variant === undefined && name.includes('{variant')) continue;
          const { variants } = parseSelector(component);
          const mistake = templateMistake(name, localsOf(looks[0]));
          if (!mistake || (variants.length > 0 && !variants.includes(variant ?? ''))) continue;
          const field = `${component}.${property}`;
          explained.add(`${file} ${field}`);
          const shows =
            property === 'mesh' ? lost.has(`${file} ${field}`) : !mistake.isMissingPiece;
          yield {
            file,
            field,
            name,
            looks,
            ...mistake,
            cause: mistake.kind,
            severity: shows ? 'error' : 'warning',
          };
        }
      }
    }
    for (const collected of survey.notesFor('substitution-syntax')) {
      if (!explained.has(`${collected.note.file} ${collected.note.field}`))
        yield faultFromNote(collected);
    }
    yield* badConditions(survey);
    for (const { file, yaml } of survey.files.tweakFiles) {
      const root = yaml();
      for (const pair of root.kind === 'map' ? root.pairs : [])
        yield* emptyPlaceholders(file, pair);
    }
  },
};
