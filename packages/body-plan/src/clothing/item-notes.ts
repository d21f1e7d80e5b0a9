import { BODY_TAG } from '../layering/garment-score.js';
import { lookup, sameButForCase } from '../lookup.js';
import type { Note, NoteFields } from '../note.js';
import type { Rules } from '../rules.js';
import { OTHER_AREA } from './areas.js';
import { hasTag, type WornItem } from './item.js';
import { shortSlotName } from './outfit-slots.js';

/** The item tags that `dress` reads by name. */
const DRESSING_TAGS = [
  'HighHeels',
  'FlatShoes',
  'force_FlatFeet',
  'force_Hair',
  'hide_Hair',
  'hide_T1part',
  'TransmogBlocked',
];

const HOMES = {
  visualTags: "a component's visualTags (the part entity)",
  tags: "the item's tags",
  definitionTags: "the item's definitionTags (the .app definition)",
};

function slotNotes({ id: part, area = '', outfitSlot }: WornItem, rules: Rules): Note[] {
  const notes: Note[] = [];
  const areas = [...rules.areas.map(({ name }) => name), OTHER_AREA];
  if (!areas.includes(area)) {
    const message = `No area's rules apply to ${part}: "${area}" is not one of ${areas.join(', ')}.`;
    notes.push({
      code: 'area-unknown',
      message,
      part,
      missing: area,
      near: sameButForCase(area, areas),
    });
  }
  const slot = shortSlotName(outfitSlot ?? '');
  if (slot && !lookup(rules.outfitSlots, slot)) {
    const message = `${part} gets no offset in an outfit: "${slot}" is no EquipmentEx slot.`;
    const near = sameButForCase(slot, Object.keys(rules.outfitSlots));
    notes.push({ code: 'outfit-slot-unknown', message, part, missing: slot, near });
  }
  return notes;
}

/** The tags that the rules read, by where they count. */
interface KnownTags {
  readonly sizeTags: readonly string[];
  readonly maskTags: readonly string[];
  readonly itemTags: readonly string[];
  readonly known: readonly string[];
  readonly lowerCase: ReadonlySet<string>;
}

function knownTags(rules: Rules): KnownTags {
  const sizeTags = Object.keys(rules.scores.tags);
  const maskTags = Object.keys(rules.tagMasks);
  const itemTags = DRESSING_TAGS.concat(
    ...rules.areas.map(({ hiddenBy }) => hiddenBy),
    Object.keys(rules.groups.hiddenByTag),
  );
  const known = [...new Set([...sizeTags, ...itemTags, ...maskTags])];
  const lowerCase = new Set(known.map((tag) => tag.toLowerCase()));
  return { sizeTags, maskTags, itemTags, known, lowerCase };
}

function tagNotes(
  item: WornItem,
  rules: Rules,
  { sizeTags, maskTags, itemTags, known, lowerCase }: KnownTags,
): Note[] {
  const { id: part, tags = [], definitionTags = [], presetTags = [], components = [] } = item;
  const partTags = components.flatMap(({ visualTags = [] }) => visualTags);
  const isSized = [...partTags, ...presetTags].some((tag) => sizeTags.includes(tag));

  /** The list that a tag would have to be in, if it does nothing where it is. */
  const homeOf = (tag: string): NoteFields['tag-misplaced']['belongsIn'] | false => {
    if (sizeTags.includes(tag)) {
      const changesScore = tag !== BODY_TAG && rules.scores.tags[tag] !== 0;
      return changesScore && !isSized && components.length > 0 && 'visualTags';
    }
    if (itemTags.includes(tag)) return !hasTag(item, tag) && 'tags';
    const isInPlace = definitionTags.includes(tag) || presetTags.includes(tag);
    return maskTags.includes(tag) && !isInPlace && 'definitionTags';
  };
  return [...new Set([...tags, ...definitionTags, ...partTags])].flatMap((tag): Note | [] => {
    const belongsIn = homeOf(tag);
    if (belongsIn) {
      const message = `${tag} on ${part} does nothing: it counts only in ${HOMES[belongsIn]}.`;
      return { code: 'tag-misplaced', message, part, tag, belongsIn };
    }
    if (known.includes(tag) || !lowerCase.has(tag.toLowerCase())) return [];
    const near = sameButForCase(tag, known);
    const message = `${tag} on ${part} does nothing: the tag is spelt ${near[0]}.`;
    return { code: 'tag-misspelt', message, part, missing: tag, near };
  });
}

/** What the items hold that no rule reads, though it looks meant for one. */
export function itemNotes(items: readonly WornItem[], rules: Rules): Note[] {
  const known = knownTags(rules);
  return items.flatMap((item) => [...slotNotes(item, rules), ...tagNotes(item, rules, known)]);
}
