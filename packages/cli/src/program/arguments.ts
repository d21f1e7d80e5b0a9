import { existsSync } from 'node:fs';
import { UsageError } from '../failure.js';

/** A path, a quote that closes nothing, and whatever followed on the line. */
const STRAY_QUOTE = /^([^"]*[\\/][^"]*)"(\s.*)?$/s;

/**
 * PowerShell 5.1 completes a folder as `'C:\a b\'`, and passes it on as `"C:\a b\"`. There the last
 * backslash escapes the quote, so the argument runs on to the end of the line.
 */
export function mendQuotes(args: readonly string[]): string[] {
  return args.map((arg, at) => {
    const [, path, rest] = STRAY_QUOTE.exec(arg) ?? [];
    if (!path || existsSync(arg)) return arg;
    if (!rest && at === args.length - 1) return path;
    throw new UsageError(
      `${path}: the shell joined what follows to this path, as PowerShell does when a quoted folder ends in a backslash. Remove that last backslash.`,
    );
  });
}
