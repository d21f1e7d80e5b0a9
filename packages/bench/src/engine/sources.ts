import type { Save } from '@v/formats';
import type {
  Game,
  MorphRuleSet,
  SourceEntry,
  SourceFile,
  SourceFolder,
  UnpackTools,
} from '@v/resolver';
import type { Activity, Opening } from './api.js';

export type ReportActivity = (activity: Activity) => void;

/** The sources at one moment. */
export interface Mounted {
  readonly game: Game;
  readonly save?: { readonly name: string; readonly save: Save };
  readonly morphRules?: MorphRuleSet;
  readonly loose: readonly SourceFile[];
}

/** What an engine draws from before anything is dropped. Sessions share it. */
export interface Sources {
  readonly isSample: boolean;
  readonly watching: boolean;
  readonly opening: Opening;
  /** How this runtime opens a `.7z` or `.rar`. */
  readonly unpackTools: UnpackTools;
  /** As they are now. */
  current(): Promise<Mounted>;
  /** The mods that were named, without the game. */
  mods(): Promise<readonly SourceEntry[]>;
  /** The same game with more mods over it. */
  mountWith(mods: readonly SourceEntry[], report: ReportActivity): Promise<Game>;
}

/** One thing that was dropped on the page. */
export type Dropped = { readonly name: string } & (
  | { readonly kind: 'game'; readonly folder: SourceFolder }
  | { readonly kind: 'mod'; readonly entry: SourceEntry }
  | { readonly kind: 'save'; readonly file: SourceFile }
  | { readonly kind: 'loose'; readonly file: SourceFile }
);
