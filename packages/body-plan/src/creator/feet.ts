import { type Gender, requireGender } from '../gender.js';
import type { Reason } from '../reason.js';
import { GROUP_NAMES, type GroupNames } from './groups.js';

export interface FeetState {
  /** What `{feet}` stands for in a dynamic appearance. Empty for a masculine V. */
  readonly state: '' | 'Flat' | 'Lifted' | 'HighHeels' | 'FlatShoes';
  /** The creator group that draws the feet. */
  readonly group?: string;
  readonly reason: Reason;
}

/** The feet for the tags of the visible footwear; leave them out for bare feet. */
export function feetState(
  gender: Gender,
  footwearTags?: readonly string[],
  names: GroupNames = GROUP_NAMES,
): FeetState {
  requireGender(gender);
  if (gender === 'male') {
    return { state: '', reason: { code: 'no-feet-states', message: 'his body draws the feet' } };
  }
  if (!footwearTags) {
    const reason: Reason = { code: 'barefoot', message: 'no footwear is visible' };
    return { state: 'Flat', group: names.flatFeet, reason };
  }
  const forced = footwearTags.includes('force_FlatFeet');
  const tag = (['HighHeels', 'FlatShoes'] as const).find((name) => footwearTags.includes(name));
  return {
    state: tag ?? (forced ? 'FlatShoes' : 'Lifted'),
    group: forced ? names.flatFeet : names.liftedFeet,
    reason: forced
      ? { code: 'forced-flat', message: 'the footwear is tagged force_FlatFeet' }
      : {
          code: 'footwear',
          ...(tag && { tag }),
          message: `${tag ? `${tag} footwear` : 'footwear'} lifts the feet`,
        },
  };
}

/** The creator's idles. They lower the heel, so that lifted feet stand flat. */
export const CREATOR_IDLES = [
  'ui_closeup_shot',
  'ui_fullbody_shot',
  'ui_expose_hand_loop',
  'ui_gender_selection',
];

/** Lifted feet in place of flat ones. Any others stay as they are. */
export function liftFeet(feet: FeetState, reason: Reason, names: GroupNames): FeetState {
  return feet.group === names.flatFeet
    ? { state: 'Lifted', group: names.liftedFeet, reason }
    : feet;
}
