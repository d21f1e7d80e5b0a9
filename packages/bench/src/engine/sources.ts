import type { Save } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import {
  createGame,
  type Game,
  type InstallOptions,
  type InstallSources,
  type MorphRuleSet,
  mountInstall,
  type SourceFile,
} from '@v/resolver';
import type { RefitOptions } from '@v/workshop';
import type { Activity, Opening } from './api.js';

export type ReportActivity = (activity: Activity) => void;

/** The sources at one moment. */
export interface Mounted {
  readonly game: Game;
  readonly save?: { readonly name: string; readonly save: Save };
  readonly morphRules?: MorphRuleSet;
  readonly loose: readonly SourceFile[];
  /** One of them takes the place of V's own parts. */
  readonly hasLooseBody?: boolean;
}

/** What an engine draws from before anything is dropped. Sessions share it. */
export interface Sources {
  readonly isSample: boolean;
  readonly watching: boolean;
  readonly opening: Opening;
  /** Spreads a refit over threads, where the runtime has a way. */
  readonly runTasks?: RefitOptions['runTasks'];
  /** As they are now. */
  current(): Promise<Mounted>;
  /** The game and the named mods, to mount with others. */
  find(): Promise<InstallSources>;
}

/** `find` is called again whenever the game is reopened. */
export async function mountSources(
  find: () => Promise<InstallSources>,
  isSample: boolean,
  report?: ReportActivity,
): Promise<Game> {
  const options: InstallOptions = {
    decompress,
    contentName: isSample ? 'the sample' : undefined,
    onProgress: ({ step, ...counts }) => report?.({ label: `Reading ${step}`, ...counts }),
  };
  return createGame(await mountInstall(find, options), options);
}
