import { type Area, AREAS } from './clothing/areas.js';
import { OUTFIT_SLOTS, type OutfitSlots } from './clothing/outfit-slots.js';
import { SLOT_ASSIGNMENT, type SlotAssignment } from './clothing/slot-assignment.js';
import { UNDERWEAR, type Underwear } from './clothing/underwear.js';
import { CREATOR_IDLES } from './creator/feet.js';
import { GROUP_NAMES, type GroupNames } from './creator/groups.js';
import { SCORES, type ScoreTable } from './layering/garment-score.js';
import { TAG_MASKS, type TagMasks } from './masks/tag-masks.js';

/** The game's constants. To change one, pass a copy: `{ ...RULES, scores }`. */
export interface Rules {
  readonly scores: ScoreTable;
  readonly tagMasks: TagMasks;
  readonly areas: readonly Area[];
  readonly outfitSlots: OutfitSlots;
  readonly slotAssignment: SlotAssignment;
  readonly underwear: Underwear;
  readonly groups: GroupNames;
  /** The clips that are made for lifted feet. */
  readonly creatorIdles: readonly string[];
  /** The body's chunks that lie under the censorship cover: chest and lower abdomen. */
  readonly coveredChunks: readonly number[];
}

export const RULES: Rules = {
  scores: SCORES,
  tagMasks: TAG_MASKS,
  areas: AREAS,
  outfitSlots: OUTFIT_SLOTS,
  slotAssignment: SLOT_ASSIGNMENT,
  underwear: UNDERWEAR,
  groups: GROUP_NAMES,
  creatorIdles: CREATOR_IDLES,
  coveredChunks: [0, 3],
};
