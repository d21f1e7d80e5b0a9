import { type Gender, RULES, type View } from '@v/body-plan';
import type { WhatIf } from '@v/resolver';
import type { FitMode } from '@v/rig';
import type { Look, Opening } from '../engine/api.js';

export const MODES = ['materials', 'layers', 'heat'] as const;
export const CUTS = ['off', 'level', 'side', 'front'] as const;
export const REGIONS = ['body', 'head', 'torso', 'hands', 'legs', 'feet'] as const;
export const SIDES = ['three-quarter', 'front', 'left', 'back', 'right', 'top'] as const;

/** Everything that the room's controls set. */
export interface RoomState {
  /** Absent: the save's, or feminine. */
  readonly gender?: Gender;
  readonly wear: readonly string[];
  readonly undress: boolean;
  readonly choices: Readonly<Record<string, string | number>>;
  readonly body?: string;
  /** Those of the other gender, whose creator and body mods are different ones. */
  readonly otherChoices: RoomState['choices'];
  readonly otherBody?: string;
  readonly arms?: string;
  readonly view: View;
  readonly headOnly: boolean;
  readonly uncensored: boolean;
  readonly looseOnly: boolean;
  readonly fit: FitMode;
  readonly ignoreSupport: readonly string[];
  readonly whatIf: Readonly<Record<string, WhatIf>>;

  /** Empty for the bind pose. */
  readonly pose: string;
  readonly seconds: number;
  readonly playing: boolean;

  readonly mode: (typeof MODES)[number];
  readonly hideSkin: boolean;
  /** 0 to 1. */
  readonly exploded: number;
  readonly cut: (typeof CUTS)[number];
  /** How far through V the cut lies, 0 to 1. */
  readonly cutAt: number;
  readonly region: (typeof REGIONS)[number];
  readonly side: (typeof SIDES)[number];
  /** A part's id, or empty. */
  readonly selected: string;
}

export const BLANK: RoomState = {
  wear: [],
  undress: false,
  choices: {},
  otherChoices: {},
  view: 'third-person',
  headOnly: false,
  uncensored: false,
  looseOnly: false,
  fit: 'support',
  ignoreSupport: [],
  whatIf: {},
  pose: '',
  seconds: 0,
  playing: false,
  mode: 'materials',
  hideSkin: false,
  exploded: 0,
  cut: 'off',
  cutAt: 0.5,
  region: 'body',
  side: 'three-quarter',
  selected: '',
};

export function openingState(opening: Opening): RoomState {
  const given = Object.entries(opening).filter(([, value]) => value !== undefined);
  // Loose meshes often lack their materials, and would all be one grey.
  return {
    ...BLANK,
    mode: opening.looseOnly ? 'layers' : BLANK.mode,
    ...Object.fromEntries(given),
  };
}

/** The part of the state that the engine needs. The rest only changes how a figure is shown. */
export function lookOf(state: RoomState): Look {
  const { gender, wear, undress, choices, body, arms, view, headOnly, uncensored } = state;
  const { looseOnly, fit, ignoreSupport, whatIf } = state;
  // Only a pose that changes her feet is worth dressing her again for.
  const pose = RULES.creatorIdles.includes(state.pose) ? state.pose : undefined;
  // prettier-ignore
  return {
    gender, wear, undress, choices, body, arms, view, headOnly, uncensored,
    looseOnly, fit, ignoreSupport, whatIf, pose,
  };
}
