import { yamlField, type YamlNode, type YamlPair } from '@v/formats';
import { nearNames, parseDynamicName, parseSelector } from '@v/resolver';
import { groupBy, unique } from '../../collect.js';
import { ATTRIBUTES } from '../../survey/states.js';
import type { Look, Survey } from '../../survey/survey.js';
import { ownDefinitions } from '../places.js';
import { type Fault, faultOf, type Rule } from '../rule.js';

type Slip = Pick<Fault, 'message' | 'fix' | 'severity'>;

/** What authors write for a value, and what ArchiveXL calls it. */
const SYNONYMS = new Map([
  ['f', 'w'],
  ['female', 'w'],
  ['male', 'm'],
]);
const corrected = (text: string): string => `Write "${text}".`;

/** What is wrong with a mesh path or appearance, for an item with these attributes of its own. */
function templateSlip(text: string, locals: ReadonlyMap<string, string>): Slip | undefined {
  const bare = text.replace(/\{[^{}]*\}/g, '');
  if (/[{}]/.test(bare)) {
    const repaired = text.replace(
      /\{?(gender|body|feet|camera|arms|sleeves|variant(?:\.\d)?)\}|\{(gender|body|feet|camera|arms|sleeves|variant(?:\.\d)?)/g,
      '{$1$2}',
    );
    return {
      message: `The braces of "${text}" do not pair up.`,
      fix: repaired === text ? undefined : corrected(repaired),
    };
  }
  if (bare === text) {
    return text.startsWith('*')
      ? {
          message: `"${text}" starts with *, and has nothing to substitute.`,
          fix: corrected(text.slice(1)),
        }
      : undefined;
  }
  if (!text.startsWith('*')) {
    return {
      message: `"${text}" does not start with *, so nothing is substituted.`,
      fix: corrected(`*${text}`),
    };
  }
  const known = [...ATTRIBUTES.keys(), ...locals.keys()];
  const unknown = text.match(/(?<=\{)[^}]*/g)?.find((name) => !known.includes(name));
  if (unknown === undefined) return undefined;
  const isPiece = /^variant\.\d$/.test(unknown);
  const [near] = isPiece ? [] : nearNames(unknown, known);
  if (text.endsWith('?') && !near) return undefined;
  return {
    message: `Nothing defines {${unknown}} in "${text}".`,
    fix: near
      ? corrected(text.replaceAll(`{${unknown}}`, `{${near}}`))
      : isPiece
        ? 'Give the variant that many pieces, joined by +.'
        : `Use one of ${known.join(', ')}.`,
  };
}

function conditionSlip(name: string): Slip | undefined {
  for (const [attribute, value] of parseSelector(name).conditions) {
    const values = ATTRIBUTES.get(attribute);
    if (ATTRIBUTES.has(attribute) && (values?.includes(value) ?? value !== '')) continue;
    const asSuffix = [...ATTRIBUTES].find(([, all]) =>
      all?.includes(SYNONYMS.get(attribute.toLowerCase()) ?? attribute.toLowerCase()),
    );
    const meant = ATTRIBUTES.has(attribute)
      ? [attribute, SYNONYMS.get(value.toLowerCase()) ?? nearNames(value, values ?? [])[0]]
      : value === '' && asSuffix
        ? [asSuffix[0], SYNONYMS.get(attribute.toLowerCase()) ?? attribute.toLowerCase()]
        : [nearNames(attribute, ATTRIBUTES.keys())[0], value];
    // An item can define attributes of its own, which some versions of ArchiveXL test too.
    if (!meant[0]) continue;
    const written = value ? `${attribute}=${value}` : attribute;
    const fix = meant[1]
      ? corrected(name.replace(written, meant.join('=')))
      : `Use one of ${values?.join(', ')}.`;
    return { message: `The condition ${written} of "${name}" never holds.`, fix };
  }
  return undefined;
}

const textsIn = (node: YamlNode): { text: string; line: number }[] =>
  node.kind === 'scalar'
    ? [node]
    : node.kind === 'map'
      ? node.pairs.flatMap(({ value }) => textsIn(value))
      : [];

/** The `$(key)` placeholders of a record that one of its instances leaves empty. */
function* emptyPlaceholders(file: string, { key, line, value }: YamlPair): Iterable<Fault> {
  const instances = yamlField(value, '$instances');
  if (value.kind !== 'map' || instances?.kind !== 'list') return;
  const defined = unique(
    instances.items.flatMap((one) => (one.kind === 'map' ? one.pairs.map((pair) => pair.key) : [])),
  );
  const fields = value.pairs.flatMap((pair) =>
    textsIn(pair.value).map((one) => ({ ...one, field: pair.key })),
  );
  for (const { text, ...place } of [{ text: key, line, field: undefined }, ...fields]) {
    for (const name of text.match(/(?<=\$[({])[^(){}]*(?=[)}])/g) ?? []) {
      if (defined.includes(name)) continue;
      const near = nearNames(name, defined);
      const isVital =
        [undefined, 'entityName', 'appearanceName'].includes(place.field) && near.length > 0;
      const message = `No instance defines "${name}", so "${text}" is left with a gap.`;
      yield {
        file,
        ...place,
        name,
        near,
        message,
        fix: near[0] && corrected(text.replace(name, near[0])),
        severity: isVital ? 'error' : 'warning',
      };
    }
  }
}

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
      const slip = conditionSlip(place.name);
      if (slip)
        yield {
          ...place,
          ...slip,
          field: 'name',
          looks: empty,
          severity: empty.length > 0 ? 'error' : 'warning',
        };
    }
  }
}

const localsOf = ({ item }: Look): ReadonlyMap<string, string> =>
  parseDynamicName(item.appearanceName)?.locals ?? new Map();

export const substitutionSyntax: Rule = {
  code: 'substitution-syntax',
  severity: 'error',
  summary:
    'A template lacks its `*` or a brace, or a template, condition or instance names what does not exist.',
  fix: 'Start the text with *, and close each {attribute}.',
  async *find(survey) {
    const explained = new Set<string>();
    const failures = ['substitution-syntax', 'variant-mesh-missing'].flatMap((code) =>
      survey.noted(code),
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
        for (const [file, component, property, name] of variant === undefined ? [] : written) {
          const { variants } = parseSelector(component);
          const slip = templateSlip(name, localsOf(looks[0]));
          if (!slip || (variants.length > 0 && !variants.includes(variant ?? ''))) continue;
          const field = `${component}.${property}`;
          explained.add(`${file} ${field}`);
          // A piece that a variant lacks is left empty, which may well be meant.
          const shows =
            property === 'mesh'
              ? lost.has(`${file} ${field}`)
              : !slip.message.startsWith('Nothing defines {variant.');
          yield { file, field, name, looks, ...slip, severity: shows ? 'error' : 'warning' };
        }
      }
    }
    for (const sighting of survey.noted('substitution-syntax')) {
      if (!explained.has(`${sighting.note.file} ${sighting.note.field}`)) yield faultOf(sighting);
    }
    yield* badConditions(survey);
    for (const { file, yaml } of survey.files.tweakFiles) {
      const root = yaml();
      for (const pair of root.kind === 'map' ? root.pairs : [])
        yield* emptyPlaceholders(file, pair);
    }
  },
};
