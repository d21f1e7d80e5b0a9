import { type FeetState, feetState, liftFeet } from '../creator/feet.js';
import type { HiddenParts, View } from '../creator/groups.js';
import type { Gender } from '../gender.js';
import { compareText, lookup } from '../lookup.js';
import type { Note } from '../note.js';
import type { Reason } from '../reason.js';
import { type Rules, RULES } from '../rules.js';
import { coveredBy, settleHiding, taggedBy } from './hiding.js';
import { itemNotes } from './item-notes.js';
import { hasTag, type WornItem } from './item.js';
import { shortSlotName } from './outfit-slots.js';
import { outfitSlotFor } from './slot-assignment.js';

export interface Clothing {
  readonly gender: Gender;
  /** `third-person` when absent. */
  readonly view?: View;
  /** The clip that V stands in. The creator's idles lift bare feet. */
  readonly pose?: string;
  /** What is equipped, in any order. */
  readonly items?: readonly WornItem[];
  /** The active wardrobe set. An area that it leaves empty is hidden. */
  readonly wardrobe?: readonly WornItem[];
  /** The active EquipmentEx outfit. It replaces all else, and turns garment offsets on. */
  readonly outfit?: readonly WornItem[];
  /** Counts records' garment offsets with no outfit, as the game does without ArchiveXL. */
  readonly garmentOffsets?: boolean;
}

export interface ItemDecision {
  readonly item: WornItem;
  readonly visible: boolean;
  readonly reason: Reason;
  /** The base area that it counts as, if any. */
  readonly area?: string;
  /** Added to the score of each of its components. */
  readonly offset: number;
}

export interface Dressed {
  /** Every item given, in area order. */
  readonly items: readonly ItemDecision[];
  readonly feet: FeetState;
  /** The value of the `Partial` suffix and of `{sleeves}`. */
  readonly sleeves: 'Full' | 'Part';
  readonly hairHidden?: Reason;
  readonly genitalsHidden?: Reason;
  /** What tags such as `hide_Beard` hide. */
  readonly hiddenParts: readonly HiddenParts[];
  readonly notes: readonly Note[];
}

function inAreaOrder(items: readonly WornItem[], { areas }: Rules): WornItem[] {
  const rank = (item: WornItem): number => areas.findIndex(({ name }) => name === item.area) >>> 0;
  return items
    .map((item) => ({ item, rank: rank(item) }))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        compareText(a.item.id, b.item.id) ||
        compareText(a.item.outfitSlot ?? '', b.item.outfitSlot ?? ''),
    )
    .map(({ item }) => item);
}

const takenOff = (item: WornItem, reason: Reason): ItemDecision => ({
  item,
  visible: false,
  reason,
  offset: 0,
});

function wearOutfit({ items = [], outfit = [] }: Clothing, rules: Rules): ItemDecision[] {
  const worn = inAreaOrder(outfit, rules).map((item): ItemDecision => {
    const name = shortSlotName(
      item.outfitSlot ?? outfitSlotFor(item, rules.slotAssignment) ?? item.area,
    );
    const slot = lookup(rules.outfitSlots, name);
    return {
      item,
      visible: true,
      reason: { code: 'outfit-slot', slot: name, message: `worn in the outfit slot ${name}` },
      area: slot ? slot.area : item.area,
      offset: item.garmentOffset || (slot?.offset ?? 0),
    };
  });
  const base = inAreaOrder(items, rules);
  return [
    ...worn,
    ...base.map((item) => takenOff(item, { code: 'outfit', message: 'an outfit is active' })),
  ];
}

function wearAreas(clothing: Clothing, rules: Rules): ItemDecision[] {
  const { items = [], wardrobe, garmentOffsets } = clothing;
  const stays = (item: WornItem): boolean =>
    hasTag(item, 'TransmogBlocked') ||
    rules.areas.some(({ name, under }) => under && name === item.area);
  const kept = wardrobe ? items.filter(stays) : items;
  const set = wardrobe?.filter(({ area }) => !kept.some((item) => item.area === area)) ?? [];
  const worn = inAreaOrder([...kept, ...set], rules);
  const hidden = settleHiding(worn, rules.areas);
  const decisions = worn.map((item): ItemDecision => {
    const how: Reason = set.includes(item)
      ? { code: 'wardrobe', message: `the wardrobe set shows it in ${item.area}` }
      : { code: 'equipped', area: item.area, message: `worn in ${item.area}` };
    return {
      item,
      visible: !hidden.has(item),
      reason: hidden.get(item) ?? how,
      area: item.area,
      offset: (garmentOffsets && item.garmentOffset) || 0,
    };
  });
  if (!wardrobe) return decisions;
  const left = (from: readonly WornItem[], reason: Reason): ItemDecision[] =>
    inAreaOrder(from, rules)
      .filter((item) => !worn.includes(item))
      .map((item) => takenOff(item, reason));
  return [
    ...decisions,
    ...left(items, { code: 'wardrobe', message: 'a wardrobe set is active' }),
    ...left(wardrobe, {
      code: 'transmog-blocked',
      message: 'the equipped item cannot be replaced',
    }),
  ];
}

function sharedAreaNotes(visible: readonly ItemDecision[]): Note[] {
  const notes: Note[] = [];
  visible.forEach(({ item }, index) => {
    const previous = visible[index - 1]?.item;
    if (!previous || previous.area !== item.area) return;
    const message = `${previous.id} and ${item.id} are both drawn in ${item.area}; the game needs EquipmentEx for that`;
    notes.push({ code: 'area-shared', area: item.area, message, part: item.id });
  });
  return notes;
}

/** The creator's puppet stands on lifted feet, and its idles would push flat ones through the floor. */
function feetFor(feet: FeetState, { view, pose = '' }: Clothing, rules: Rules): FeetState {
  if (view === 'creator') {
    const message = "the creator's puppet stands on lifted feet";
    return liftFeet(feet, { code: 'creator-puppet', message }, rules.groups);
  }
  if (feet.reason.code !== 'barefoot' || !rules.creatorIdles.includes(pose)) return feet;
  const message = `${pose} is made for lifted feet`;
  return liftFeet(feet, { code: 'creator-idle', pose, message }, rules.groups);
}

/**
 * Which items show, and what they do to the feet, sleeves, hair and genitals. It reads only
 * areas and tags, so a resolver can call it before it picks appearances.
 */
export function dress(clothing: Clothing, rules: Rules = RULES): Dressed {
  const items = (clothing.outfit ? wearOutfit : wearAreas)(clothing, rules);
  const visible = items.filter((decision) => decision.visible);
  const tagged = (tag: string, area?: string): WornItem | undefined =>
    visible.find((worn) => (!area || worn.area === area) && hasTag(worn.item, tag))?.item;
  const hiddenBy = (areas: string[], tags: string[]): Reason | undefined => {
    for (const tag of tags) {
      const item = tagged(tag);
      if (item) return taggedBy(item, tag);
    }
    const over = visible.find(({ area }) => area && areas.includes(area));
    return over && coveredBy(over.item);
  };
  const footwear = visible.filter(({ area }) => area === 'Feet').map(({ item }) => item);
  const footwearTags = footwear.flatMap((item) => [item.tags ?? [], item.definitionTags ?? []]);
  const feet = feetState(
    clothing.gender,
    footwear.length ? footwearTags.flat() : undefined,
    rules.groups,
  );
  const hiddenParts = Object.entries(rules.groups.hiddenByTag).flatMap(([tag, parts]) => {
    const reason = hiddenBy([], [tag]);
    return reason ? { ...parts, reason } : [];
  });
  return {
    items,
    feet: feetFor(feet, clothing, rules),
    sleeves: tagged('hide_T1part', 'OuterChest') ? 'Part' : 'Full',
    hairHidden: tagged('force_Hair', 'Head') ? undefined : hiddenBy(['Head'], ['hide_Hair']),
    genitalsHidden: hiddenBy(['Legs', 'UnderwearBottom'], ['hide_L1', 'hide_Genitals']),
    hiddenParts,
    notes: [
      ...itemNotes(
        items.map(({ item }) => item),
        rules,
      ),
      ...(clothing.outfit ? [] : sharedAreaNotes(visible)),
    ],
  };
}
