import type { TemplateResult } from 'lit-html';
import type { Drawn, Framing } from './camera.js';
import type { Controls } from './controls.js';
import type { Shot, Taken } from './shot.js';

/** A shot, built and drawn. */
export interface Picture extends Taken {
  readonly drawn: Drawn;
  /** By part id, for a shot that paints layers. */
  readonly colors: ReadonlyMap<string, string>;
  readonly canvas: HTMLCanvasElement;
}

export const BASES = {
  source: 'Game source',
  file: 'Real file',
  wiki: 'Wiki',
  ours: 'Our hypothesis',
};

/** What a story says about its pictures. */
export interface Account {
  /** The outcome, in a sentence. */
  readonly verdict: string;
  /** Under each picture's caption. */
  readonly details?: readonly string[];
  /** What stands above the rule's `exhibit` caption. Its detail comes last. */
  readonly exhibit?: TemplateResult;
  readonly tables: readonly TemplateResult[];
  /** What the snippet does once it has the figure. */
  readonly lines?: readonly string[];
}

/** Operates the page's controls, and gives the pictures that follow. */
export type SetControls<Args> = (changes: Partial<Args>) => Promise<readonly Picture[]>;

/** One story. */
export interface Rule<Args> {
  /** In place of the story's name. */
  readonly title?: string;
  /** Between the statement and the pictures. */
  readonly lead?: TemplateResult;
  /** The caption of one more picture, which the account gives and no shot makes. */
  readonly exhibit?: string;
  /** Two sentences. Backticks mark code. */
  readonly statement: string;
  /** What each basis stands for in this rule. */
  readonly basis: Partial<Record<keyof typeof BASES, string>>;
  readonly controls: Controls<Args>;
  readonly framing: Framing | ((args: Args) => Framing);
  /** The camera is framed on the last, and the snippet makes it. */
  shots(args: Args): readonly Shot[];
  explain(pictures: readonly Picture[], args: Args): Account;
  /** The browser test. It starts with the pictures of the initial controls. */
  check(
    pictures: readonly Picture[],
    set: SetControls<Args>,
    checkSnippet: () => Promise<void>,
  ): Promise<void>;
}

/** Infers a rule's args from its controls. */
export const defineRule = <Args>(rule: Rule<Args>): Rule<Args> => rule;
