import type { Note } from '../note.js';
import type { Reason } from '../reason.js';
import type { Creator } from './creator.js';
import { findGroup, GROUP_NAMES, type GroupNames, type View } from './groups.js';

/** The chain from equipped arm cyberware, as far as it could be followed. */
export interface ArmCyberware {
  /** The record in the `ArmsCW` area. */
  readonly id: string;
  /** Its `holsteredItem`. */
  readonly holsteredItem?: string;
  /** That item's `appearanceName`, such as `holstered_strong`. */
  readonly appearanceName?: string;
}

export interface ArmState {
  /** The holster state: a group's name, or one that is split by camera. */
  readonly state: string;
  readonly reason: Reason;
  /** Present when the chain broke and the default arms stand in. */
  readonly note?: Note;
}

/** The holster state. Any group may be one, so a mod's cyberware needs no special case. */
export function armState(
  creator: Creator,
  cyberware?: ArmCyberware,
  view?: View,
  names: GroupNames = GROUP_NAMES,
): ArmState {
  const state = names.defaultArms;
  if (!cyberware) {
    return { state, reason: { code: 'no-cyberware', message: 'no arm cyberware is equipped' } };
  }
  if (view === 'creator') {
    const message = "the creator's puppet has the default arms";
    return { state, reason: { code: 'creator-puppet', message } };
  }
  const { id, holsteredItem, appearanceName } = cyberware;
  if (appearanceName && findGroup(creator, 'arms', appearanceName, view)) {
    const message = `${id} is holstered as ${appearanceName}`;
    const reason: Reason = { code: 'arm-cyberware', item: id, group: appearanceName, message };
    return { state: appearanceName, reason };
  }
  const cause = appearanceName
    ? `the creator has no group ${appearanceName}`
    : holsteredItem
      ? `${holsteredItem} has no appearanceName`
      : 'it has no holsteredItem';
  const message = `${id} draws the default arms: ${cause}`;
  const reason = { code: 'arms-fallback', item: id, message } as const;
  return { state, reason, note: { ...reason, part: id } };
}
