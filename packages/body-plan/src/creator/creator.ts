import type { Component } from '../component.js';

export type CreatorSection = 'head' | 'body' | 'arms';

export interface CensorRule {
  /** The game's bit set; 1 is nudity. */
  readonly flags: number;
  /** What happens to the option while the game censors those flags. */
  readonly action: 'Activate' | 'Deactivate';
}

/** An active creator option with its choice made. */
export interface CreatorOption {
  readonly name: string;
  readonly section: CreatorSection;
  readonly uiSlot?: string;
  readonly link?: string;
  readonly censor?: CensorRule;
  /** Present on a morph option whose choice is not None. */
  readonly morph?: { readonly region: string; readonly target: string };
  /** What an appearance option's choice draws. */
  readonly components?: readonly Component[];
  /** Some of its files did not resolve. A cover in this state counts as lost. */
  readonly broken?: boolean;
  /** A save lists it, but the creator resource does not. It never draws. */
  readonly unknown?: boolean;
}

export interface CreatorGroup {
  readonly name: string;
  readonly section: CreatorSection;
  /** Option names. */
  readonly options: readonly string[];
}

/** A creator resource, after the choices. */
export interface Creator {
  /** In the creator's own order. */
  readonly options: readonly CreatorOption[];
  readonly groups: readonly CreatorGroup[];
  /** Groups that are split by camera. */
  readonly perspectives?: readonly {
    readonly name: string;
    readonly fpp: string;
    readonly tpp: string;
  }[];
}
