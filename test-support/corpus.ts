import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The folder that holds `corpus`, `corpus-fit` and `tools`. */
export const testData = resolve(
  process.env.V_TEST_DATA ?? join(import.meta.dirname, '../../shared'),
);
export const hasCorpus = existsSync(join(testData, 'corpus'));

export const corpusPath = (...segments) => join(testData, 'corpus', ...segments);

let listing;

/** Absolute paths of the corpus files whose path, with forward slashes, matches. */
export function corpusFiles(pattern) {
  if (!hasCorpus) return [];
  listing ??= readdirSync(corpusPath(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).replaceAll('\\', '/'))
    .sort();
  return listing.filter((path) => pattern.test(path));
}

/** The one corpus file that matches. */
export function corpusFile(pattern) {
  const found = corpusFiles(pattern);
  if (found.length !== 1) throw new Error(`${pattern} matches ${found.length} corpus files`);
  return found[0];
}

export const corpusBytes = (pattern) => new Uint8Array(readFileSync(corpusFile(pattern)));
