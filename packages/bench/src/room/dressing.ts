// Changes of clothes, as changes to the room's state.
import type { Gender, Plan } from '@v/body-plan';
import type { ItemEntry } from '@v/resolver';
import type { RoomState } from './state.js';

type Change = Partial<RoomState>;
export type ItemIndex = ReadonlyMap<string, ItemEntry>;

/** Replaces what is worn in the item's area, unless it is to be worn `asWell`. */
export function putOn(state: RoomState, items: ItemIndex, item: ItemEntry, asWell = false): Change {
  const stays = (record: string): boolean =>
    record !== item.record && (asWell || items.get(record)?.area !== item.area);
  return { wear: [...state.wear.filter(stays), item.record], looseOnly: false, headOnly: false };
}

/** To take off a save's item, the save's other items become the room's own. */
export function takeOff(state: RoomState, plan: Plan | undefined, record: string): Change {
  const planned = plan?.items.map(({ id }) => id) ?? [];
  const others = (records: readonly string[]): string[] =>
    records.filter((other) => other !== record);
  if (state.wear.includes(record)) return { wear: others(state.wear) };
  return { wear: others(planned), undress: true };
}

/** The two creators have different options and body mods. */
export const switchGender = (gender: Gender): Change => ({ gender, choices: {}, body: undefined });

/** Hands every choice back to the save. */
export const FOLLOW_SAVE: Change = {
  gender: undefined,
  choices: {},
  wear: [],
  undress: false,
  arms: undefined,
  body: undefined,
  looseOnly: false,
};

/** Moves the selection to whatever takes the selected part's place, as in another variant. */
export function followSelection(selected: string, before: Plan | undefined, after: Plan): string {
  const old = before?.parts.find(({ id }) => id === selected);
  if (!old) return selected;
  const heir =
    after.parts.find(({ id }) => id === old.id) ??
    after.parts.find(({ owner }) => owner === old.owner) ??
    after.parts.find(({ area }) => area && area === old.area);
  return heir?.id ?? '';
}
