import { distance } from 'fastest-levenshtein';

const MAX_SUGGESTIONS = 3;
const MAX_NAME_LENGTH = 256;

/** The candidates that `name` may have meant, nearest first. Letter case counts for nothing. */
export function nearNames(name: string, candidates: Iterable<string>): string[] {
  const wanted = name.trim().toLowerCase();
  if (wanted === '' || wanted.length > MAX_NAME_LENGTH) return [];
  const limit = Math.max(2, Math.floor(wanted.length / 4));
  const ranked: { candidate: string; gap: number }[] = [];
  for (const candidate of new Set(candidates)) {
    const known = candidate.toLowerCase();
    const lengthGap = Math.abs(known.length - wanted.length);
    const gap = lengthGap <= limit ? distance(wanted, known) : Infinity;
    if (gap <= limit) ranked.push({ candidate, gap });
    else if (wanted.length > 2 && known.includes(wanted)) {
      ranked.push({ candidate, gap: limit + lengthGap });
    }
  }
  return ranked
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ candidate }) => candidate);
}

/** A sentence to append to a message; empty with no suggestion. */
export const didYouMean = (near: readonly string[]): string =>
  near.length === 0 ? '' : ` Did you mean ${near.map((name) => `"${name}"`).join(' or ')}?`;
