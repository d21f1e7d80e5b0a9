import { nearNames, parseSelector, STATE_ATTRIBUTES } from '@v/resolver/internal';
import type { Fault } from '../rule.js';

export interface Mistake extends Pick<Fault, 'message' | 'fix'> {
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
  const known = [...STATE_ATTRIBUTES.keys(), ...locals.keys()];
  const unknown = text.match(/(?<=\{)[^}]*/g)?.find((name) => !known.includes(name));
  if (unknown === undefined) return undefined;
  const isPiece = /^variant\.\d$/.test(unknown);
  const isVariant = unknown === 'variant';
  const [near] = isPiece || isVariant ? [] : nearNames(unknown, known);
  if (text.endsWith('?') && !near) return undefined;
  return {
    message: `Nothing defines {${unknown}} in "${text}".`,
    fix: near
      ? corrected(text.replaceAll(`{${unknown}}`, `{${near}}`))
      : isPiece
        ? 'Give the variant that many pieces, joined by +.'
        : isVariant
          ? 'Put a variant after the ! in appearanceName, or end the text in ? to make it optional.'
          : `Use one of ${known.join(', ')}.`,
    isMissingPiece: isPiece,
  };
}

/** What is wrong with the conditions in a definition's or a component's name. */
export function conditionMistake(name: string): Mistake | undefined {
  for (const [attribute, value] of parseSelector(name).conditions) {
    const values = STATE_ATTRIBUTES.get(attribute);
    if (STATE_ATTRIBUTES.has(attribute) && (values?.includes(value) ?? value !== '')) continue;
    const asSuffix = [...STATE_ATTRIBUTES].find(([, all]) =>
      all?.includes(SYNONYMS.get(attribute.toLowerCase()) ?? attribute.toLowerCase()),
    );
    const meant = STATE_ATTRIBUTES.has(attribute)
      ? [attribute, SYNONYMS.get(value.toLowerCase()) ?? nearNames(value, values ?? [])[0]]
      : value === '' && asSuffix
        ? [asSuffix[0], SYNONYMS.get(attribute.toLowerCase()) ?? attribute.toLowerCase()]
        : [nearNames(attribute, STATE_ATTRIBUTES.keys())[0], value];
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
