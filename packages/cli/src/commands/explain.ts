import type { Explanation, TraceStep } from '@v/resolver';
import type { VFlags } from '../choose-v/flags.js';
import { openInstall, readRequest } from '../choose-v/open-v.js';
import { printOnGame } from '../choose-v/print-on-game.js';
import { noteSection } from '../terminal/layout.js';
import { withProgress } from '../terminal/progress.js';

function describeStep({ depth, link, value, from, detail }: TraceStep): string[] {
  const indent = '  '.repeat(depth + 1);
  const asides = [from && `from ${from}`, detail].filter(Boolean);
  return [`${indent}${link}: ${value}`, ...asides.map((aside) => `${indent}  (${aside})`)];
}

function describeExplanation({ subject, steps, notes }: Explanation): string[] {
  return [subject, ...steps.flatMap(describeStep), ...noteSection(notes)];
}

export async function explain(thing: string, flags: VFlags): Promise<void> {
  const request = await readRequest(flags);
  const result = await withProgress(async (report) =>
    (await openInstall(flags, report)).explain(thing, request),
  );
  printOnGame(flags, result, describeExplanation);
}
