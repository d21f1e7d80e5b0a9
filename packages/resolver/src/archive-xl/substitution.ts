import type { Attributes } from './dynamic-name.js';

const MAX_TEMPLATE_LENGTH = 512;
const PLACEHOLDER = /\{([^}]*)\}/g;

/** What ArchiveXL tries, in order, when a path does not exist for V's feet or body. */
const FALLBACKS: readonly (readonly (readonly [attribute: string, value: string])[])[] = [
  [['feet', 'flat']],
  [['body', 'base_body']],
  [
    ['feet', 'flat'],
    ['body', 'base_body'],
  ],
];

export interface Substitution {
  /** Empty when the template was optional and missed an attribute. */
  readonly text: string;
  /** The attributes that the template names; none for plain text. */
  readonly used: readonly string[];
  /** Those of them that have no value. */
  readonly missed: readonly string[];
  /** The template ends in `?`. */
  readonly optional: boolean;
}

export interface PathSubstitution extends Substitution {
  readonly exists: boolean;
  /** The paths that were tried and do not exist. */
  readonly tried: readonly string[];
  /** The attributes that fell back to their plain value. */
  readonly fellBack: readonly string[];
}

/** `BaseBody` gives `base_body`, and `EBB_RB` gives `ebb_rb`. */
export const snakeCase = (name: string): string =>
  name.replace(/(?<=[^A-Z_])[A-Z]/g, '_$&').toLowerCase();

/** Fills in a `*` template. Of several sets of attributes, the first to hold a name gives it. */
export function substitute(template: string, ...sources: Attributes[]): Substitution {
  const used: string[] = [];
  const missed: string[] = [];
  const isTemplate =
    template.startsWith('*') &&
    template.length <= MAX_TEMPLATE_LENGTH &&
    template.includes('{') &&
    template.lastIndexOf('{') < template.lastIndexOf('}');
  if (!isTemplate) return { text: template, used, missed, optional: false };

  const optional = template.endsWith('?');
  const text = template.slice(1, optional ? -1 : undefined).replace(PLACEHOLDER, (_, name) => {
    const value = sources.find((source) => source.has(name))?.get(name);
    used.push(name);
    if (value === undefined) missed.push(name);
    return value ?? '';
  });
  return { text: optional && missed.length > 0 ? '' : text, used, missed, optional };
}

/** Fills in a component's path, falling back to flat feet and the base body. */
export function substitutePath(
  template: string,
  locals: Attributes,
  state: Attributes,
  exists: (path: string) => boolean,
): PathSubstitution {
  const first = substitute(template, locals, state);
  if (first.text === '' || exists(first.text)) {
    return { ...first, exists: first.text !== '', tried: [], fellBack: [] };
  }
  const tried = [first.text];
  for (const fallback of FALLBACKS) {
    if (!fallback.every(([name]) => first.used.includes(name) && !locals.has(name))) continue;
    const { text } = substitute(template, locals, new Map(fallback), state);
    if (tried.includes(text)) continue;
    if (exists(text)) {
      return { ...first, text, exists: true, tried, fellBack: fallback.map(([name]) => name) };
    }
    tried.push(text);
  }
  return { ...first, exists: false, tried, fellBack: [] };
}
