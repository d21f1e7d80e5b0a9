import type { Note } from '@v/body-plan';
import { foldSampleNotes } from '@v/resolver/internal';
import { printResult } from '../terminal/print.js';
import type { InstallFlags } from './flags.js';
import { usesSample } from './open-v.js';

const SAMPLE_STANDS_IN = 'The built-in sample stands in for the game. Give yours with --game.';

/** Prints a result that rests on the game's files, and says so when those were the sample's. */
export function printOnGame<T extends { readonly notes: readonly Note[] }>(
  flags: InstallFlags,
  result: T,
  describe: (result: T) => readonly string[],
): void {
  if (!usesSample(flags)) return printResult(flags, result, describe);
  const folded = { ...result, notes: foldSampleNotes(result.notes), sample: true };
  printResult(flags, folded, () => [...describe(folded), '', SAMPLE_STANDS_IN]);
}
