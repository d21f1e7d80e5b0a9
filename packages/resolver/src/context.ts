import type { Rules } from '@v/body-plan';
import type { GameConstants } from './constants.js';
import { memo } from './memo.js';
import type { Note } from './notes.js';
import type { Resources } from './resources/resources.js';
import type { Install } from './sources/install.js';

/** What every step of resolving reads. It never changes: edited files make a new one. */
export interface Context {
  readonly install: Install;
  readonly resources: Resources;
  readonly rules: Rules;
  readonly constants: GameConstants;
  readonly language: string;
  /** What is wrong with the install itself. */
  readonly notes: readonly Note[];
}

/** Remembers a function's result for each game and each set of JSON arguments. */
export function perGame<Arguments extends unknown[], Result>(
  compute: (context: Context, ...rest: Arguments) => Result,
): (context: Context, ...rest: Arguments) => Result {
  const caches = new WeakMap<Context, Map<string, Result>>();
  return (context, ...rest) => {
    const cache = memo(caches, context, () => new Map<string, Result>());
    return memo(cache, JSON.stringify(rest), () => compute(context, ...rest));
  };
}
