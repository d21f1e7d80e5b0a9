/** Values by ArchiveXL attribute name, such as `gender` or `variant.1`. */
export type Attributes = ReadonlyMap<string, string>;

/** A dynamic item's `appearanceName`, taken apart. */
export interface DynamicName {
  readonly base: string;
  /** Everything after `!`. */
  readonly variant: string;
  /** The attributes that the name itself defines. They beat V's state in substitutions. */
  readonly locals: Attributes;
}

/** A definition's or component's name with its conditions: `base!variant&attribute=value`. */
export interface Selector {
  readonly base: string;
  readonly variants: readonly string[];
  readonly conditions: readonly (readonly [attribute: string, value: string])[];
  /** 0 for a bare name. */
  readonly weight: number;
}

const VARIANT_WEIGHT = 100;
const MAX_NUMBERED_PIECES = 9;

function splitPair(text: string): [string, string] {
  const equals = text.indexOf('=');
  return equals < 0 ? [text, ''] : [text.slice(0, equals), text.slice(equals + 1)];
}

/** `name`, and `name.1` to `name.9` for the pieces between `+` signs. */
export function pieceAttributes(name: string, text: string): Map<string, string> {
  const attributes = new Map([[name, text]]);
  let count = 0;
  for (const piece of text.split('+')) {
    if (piece.includes('=')) attributes.set(...splitPair(piece));
    else if (piece !== '' && count < MAX_NUMBERED_PIECES) {
      attributes.set(`${name}.${++count}`, piece);
    }
  }
  return attributes;
}

/** Undefined for a name without `!`, which is a classic one. */
export function parseDynamicName(appearanceName: string): DynamicName | undefined {
  const mark = appearanceName.indexOf('!');
  if (mark < 0) return undefined;
  const [variant] = appearanceName.slice(mark + 1).split(/[%&]/, 1);
  return {
    base: appearanceName.slice(0, mark),
    variant,
    locals: variant === '' ? new Map() : pieceAttributes('variant', variant),
  };
}

export function parseSelector(name: string): Selector {
  const [head, ...tail] = name.split('&');
  const [base, ...listed] = head.split('!');
  const variants = listed.filter((variant) => variant !== '');
  const conditions = tail.filter((condition) => condition !== '').map(splitPair);
  const weight = (variants.length > 0 ? VARIANT_WEIGHT : 0) + conditions.length;
  return { base, variants, conditions, weight };
}

export function selectorMatches(selector: Selector, variant: string, state: Attributes): boolean {
  return (
    (selector.variants.length === 0 || selector.variants.includes(variant)) &&
    selector.conditions.every(
      ([attribute, value]) => value !== '' && state.get(attribute) === value,
    )
  );
}

/** The matching candidate of the highest weight; the first on a tie. */
export function bestMatch<Candidate extends { readonly name: string }>(
  candidates: readonly Candidate[],
  variant: string,
  state: Attributes,
): Candidate | undefined {
  let best: Candidate | undefined;
  let bestWeight = -1;
  for (const candidate of candidates) {
    const selector = parseSelector(candidate.name);
    if (selector.weight > bestWeight && selectorMatches(selector, variant, state)) {
      best = candidate;
      bestWeight = selector.weight;
    }
  }
  return best;
}

/** The components that stay on: the best of each base name, or all its plain duplicates. */
export function selectComponents<Candidate extends { readonly name: string }>(
  candidates: readonly Candidate[],
  variant: string,
  state: Attributes,
): Candidate[] {
  const winners = new Map<string, { candidate: Candidate; weight: number }>();
  const selectors = candidates.map(({ name }) => parseSelector(name));
  selectors.forEach((selector, index) => {
    const { base, weight } = selector;
    if (weight > (winners.get(base)?.weight ?? 0) && selectorMatches(selector, variant, state)) {
      winners.set(base, { candidate: candidates[index], weight });
    }
  });
  return candidates.filter((candidate, index) => {
    const winner = winners.get(selectors[index].base);
    return winner ? winner.candidate === candidate : selectors[index].weight === 0;
  });
}
