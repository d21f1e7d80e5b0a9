import { inspectFile, type Summary } from '@v/formats/inspect';
import { decompress } from '@v/formats/kraken';
import { diskEntry } from '@v/resolver/node';
import type { JsonFlag } from '../choose-v/flags.js';
import { UsageError } from '../failure.js';
import { count, firstOf, table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';

const LISTED = 20;

/** A fact's value, one line for each entry of a list. */
function describeValue(value: unknown): string[] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || !value) return [String(value)];
  const lines = Array.isArray(value)
    ? value.map(String)
    : Object.entries(value).map(([name, n]) => `${n} ${name}`);
  return firstOf(lines, LISTED);
}

function describeSummary(summary: Summary): string[] {
  return table(
    Object.entries(summary).flatMap(([name, value]) =>
      describeValue(value).map((line, i) => [i ? '' : name, line]),
    ),
  );
}

export async function inspect(file: string, flags: JsonFlag): Promise<void> {
  const entry = diskEntry(file);
  if (entry.kind !== 'file') throw new UsageError(`${file}: it is a folder, not a file`);
  const read = (offset: number, length: number): Promise<Uint8Array> =>
    entry.readRange(offset, length);
  const summary = await withProgress((report) =>
    inspectFile(read, { file, decompress, onProgress: (step) => report('Decoding', step) }),
  );
  printResult(flags, summary, (found) => [file, ...describeSummary(found)]);
  const { problems = [] } = summary;
  if (problems.length)
    throw new UsageError(
      `${file}: ${count(problems.length, 'part')} did not decode. ${problems[0]}`,
    );
}
