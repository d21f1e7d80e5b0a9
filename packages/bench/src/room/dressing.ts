// Changes of clothes, as changes to the room's state.
import type { Gender, Part, Plan } from '@v/body-plan';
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

/** The two creators have different options and body mods, so each gender keeps its own. */
export const switchGender = (state: RoomState, gender: Gender): Change => ({
  gender,
  choices: state.otherChoices,
  body: state.otherBody,
  otherChoices: state.choices,
  otherBody: state.body,
});

/** Hands every choice back to the save. */
export const FOLLOW_SAVE: Change = {
  gender: undefined,
  choices: {},
  wear: [],
  undress: false,
  arms: undefined,
  body: undefined,
  otherChoices: {},
  otherBody: undefined,
  looseOnly: false,
};

/** The part in the same place among its owner's. Components are named by gender, so ids change. */
function counterpart(old: Part, before: Plan, after: Plan): Part | undefined {
  const siblings = ({ parts }: Plan): Part[] => parts.filter(({ owner }) => owner === old.owner);
  const [then, now] = [siblings(before), siblings(after)];
  const isInStep = before.gender !== after.gender && then.length === now.length;
  return now.find(({ id }) => id === old.id) ?? (isInStep ? now[then.indexOf(old)] : undefined);
}

/** Moves the selection to whatever takes the selected part's place, as in another variant. */
export function followSelection(selected: string, before: Plan | undefined, after: Plan): string {
  const old = before?.parts.find(({ id }) => id === selected);
  if (!before || !old) return selected;
  const heir =
    counterpart(old, before, after) ??
    after.parts.find(({ owner }) => owner === old.owner) ??
    after.parts.find(({ area }) => area && area === old.area);
  return heir?.id ?? '';
}

/** Moves each what-if to its part's counterpart. Undefined when none needs to move. */
export function followWhatIfs(
  { whatIf, ignoreSupport }: RoomState,
  before: Plan | undefined,
  after: Plan,
): Change | undefined {
  const follow = (id: string): string => {
    const old = before?.parts.find((part) => part.id === id);
    return (before && old && counterpart(old, before, after)?.id) ?? id;
  };
  if ([...Object.keys(whatIf), ...ignoreSupport].every((id) => follow(id) === id)) return undefined;
  return {
    whatIf: Object.fromEntries(Object.entries(whatIf).map(([id, tried]) => [follow(id), tried])),
    ignoreSupport: ignoreSupport.map(follow),
  };
}
