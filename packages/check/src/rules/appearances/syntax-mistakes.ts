import { nearNames, parseSelector, STATE_ATTRIBUTES } from '@v/resolver/internal';
import type { Fault } from '../rule.js';

export interface Mistake extends Pick<Fault, 'message' | 'fix'> {
  /** Equal for mistakes that differ only in the text that has them. */
  readonly kind: string;
  /** It names a `{variant.N}` that the variant lacks. That is left empty, which may be meant. */
  readonly isMissingPiece?: boolean;
}

/** What authors write for a value, and what ArchiveXL calls it. */
const SYNONYMS = new Map([
  ['f', 'w'],
  ['female', 'w'],
  ['male', 'm'],
]);
export const corrected = (text: string): string => `Write "${text}".`;

/** The first `{attribute}` of a template that has no value. With a `?`, only a typo counts. */
function unknownAttribute(text: string, known: readonly string[]): Mistake | undefined {
  const unknown = text.match(/(?<=\{)[^}]*/g)?.find((name) => !known.includes(name));
  if (unknown === undefined) return undefined;
  const found = {
    kind: `unknown ${unknown}`,
    message: `Nothing defines {${unknown}} in "${text}".`,
  };
  const isMissingPiece = /^variant\.\d$/.test(unknown);
  const [near] = isMissingPiece || unknown === 'variant' ? [] : nearNames(unknown, known);
  if (near) return { ...found, fix: corrected(text.replaceAll(`{${unknown}}`, `{${near}}`)) };
  if (text.endsWith('?')) return undefined;
  if (isMissingPiece)
    return { ...found, fix: 'Give the variant that many pieces, joined by +.', isMissingPiece };
  const fix =
    unknown === 'variant'
      ? 'Put a variant after the ! in appearanceName, or end the text in ? to make it optional.'
      : `Use one of ${known.join(', ')}.`;
  return { ...found, fix };
}

/** What is wrong with a mesh path or appearance, for an item with these attributes of its own. */
export function templateMistake(
  text: string,
  locals: ReadonlyMap<string, string>,
): Mistake | undefined {
  const bare = text.replace(/\{[^{}]*\}/g, '');
  if (/[{}]/.test(bare)) {
    const repaired = text.replace(
      /\{?(gender|body|feet|camera|arms|sleeves|variant(?:\.\d)?)\}|\{(gender|body|feet|camera|arms|sleeves|variant(?:\.\d)?)/g,
      '{$1$2}',
    );
    return {
      kind: 'braces',
      message: `The braces of "${text}" do not pair up.`,
      fix: repaired === text ? undefined : corrected(repaired),
    };
  }
  if (bare === text) {
    return text.startsWith('*')
      ? {
          kind: 'idle-star',
          message: `"${text}" starts with *, and has nothing to substitute.`,
          fix: corrected(text.slice(1)),
        }
      : undefined;
  }
  if (!text.startsWith('*')) {
    return {
      kind: 'no-star',
      message: `"${text}" does not start with *, so nothing is substituted.`,
      fix: corrected(`*${text}`),
    };
  }
  return unknownAttribute(text, [...STATE_ATTRIBUTES.keys(), ...locals.keys()]);
}

const asValue = (word: string): string => SYNONYMS.get(word.toLowerCase()) ?? word.toLowerCase();

/** The attribute and value that a wrong condition may have meant, as far as each can be told. */
function meantCondition(attribute: string, value: string): (string | undefined)[] {
  if (STATE_ATTRIBUTES.has(attribute)) {
    const values = STATE_ATTRIBUTES.get(attribute) ?? [];
    return [attribute, SYNONYMS.get(value.toLowerCase()) ?? nearNames(value, values)[0]];
  }
  // A classic suffix, such as `&Female`, is a value without its attribute.
  const owner = [...STATE_ATTRIBUTES].find(([, values]) => values?.includes(asValue(attribute)));
  if (value === '' && owner) return [owner[0], asValue(attribute)];
  return [nearNames(attribute, STATE_ATTRIBUTES.keys())[0], value];
}

/** What is wrong with the conditions in a definition's or a component's name. */
export function conditionMistake(name: string): Mistake | undefined {
  for (const [attribute, value] of parseSelector(name).conditions) {
    const values = STATE_ATTRIBUTES.get(attribute);
    if (STATE_ATTRIBUTES.has(attribute) && (values?.includes(value) ?? value !== '')) continue;
    const meant = meantCondition(attribute, value);
    // An item can define attributes of its own, which some versions of ArchiveXL test too.
    if (!meant[0]) continue;
    const written = value ? `${attribute}=${value}` : attribute;
    const fix = meant[1]
      ? corrected(name.replace(written, meant.join('=')))
      : `Use one of ${values?.join(', ')}.`;
    return {
      kind: `condition ${written}`,
      message: `The condition ${written} of "${name}" never holds.`,
      fix,
    };
  }
  return undefined;
}
