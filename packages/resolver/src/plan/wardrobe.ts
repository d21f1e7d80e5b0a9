import { defaultUnderwear, type Gender } from '@v/body-plan';
import type { Save, TweakId } from '@v/formats';
import type { Context } from '../context.js';
import { areaOf, nameOf, outfitSlotOf, requireWearable } from '../items/item-record.js';
import type { PlanRequest } from '../request.js';
import { Tracer } from '../tracer.js';
import type { TweakRecord } from '../tweaks/tweaks.js';

/** A record on V, before its files are read. */
export interface Worn {
  readonly record: TweakRecord;
  readonly area: string;
  readonly hidden?: boolean;
  readonly outfitSlot?: string;
}

/** The three lists that body-plan dresses V from. */
export interface Wardrobe<Item = Worn> {
  readonly items: readonly Item[];
  readonly wardrobe?: readonly Item[];
  readonly outfit?: readonly Item[];
}

export const itemsOf = <Item>({ items, wardrobe = [], outfit = [] }: Wardrobe<Item>): Item[] => [
  ...items,
  ...wardrobe,
  ...outfit,
];

const shortSlot = (slot?: string): string | undefined => slot?.replace(/^OutfitSlots\./, '');

async function savedWardrobe(context: Context, save: Save, tracer: Tracer): Promise<Wardrobe> {
  const { install, rules } = context;
  const areas = save.equipment.filter(({ area }) => rules.areas.some(({ name }) => name === area));
  if (areas.length > 0) await install.tweaks.loadNames();
  const find = (id: TweakId | undefined, rest: Partial<Worn>): Worn | [] => {
    if (!id) return [];
    const record = install.tweaks.record(id);
    if (record) return { record, area: areaOf(context, record) ?? 'Outfit', ...rest };
    const missing = nameOf(context, { id });
    const message = `The save wears ${missing} in ${rest.area ?? rest.outfitSlot}, but no record has that id.`;
    new Tracer(missing, tracer.notes).note({ code: 'record-missing', missing }, message);
    return [];
  };
  return {
    items: areas.flatMap(({ item, area, hidden }) => find(item, { area, hidden })),
    wardrobe:
      save.wardrobeSet === undefined
        ? undefined
        : areas.flatMap(({ visualItem, area, hidden }) => find(visualItem, { area, hidden })),
    outfit: save.outfit?.flatMap(({ item, slot }) =>
      find(item, { outfitSlot: shortSlot(nameOf(context, { id: slot })) }),
    ),
  };
}

/** The first two items that only EquipmentEx lets V wear together. */
function findSharers(wear: readonly Worn[]): readonly Worn[] | undefined {
  const firsts = new Map<string, Worn>();
  for (const worn of wear) {
    const first = firsts.get(worn.area) ?? worn;
    if (first.outfitSlot !== worn.outfitSlot) return [first, worn];
    firsts.set(worn.area, first);
  }
  return undefined;
}

/** What V wears: the save's clothes, with the request's over them. */
export async function chooseWardrobe(
  context: Context,
  request: PlanRequest,
  v: { readonly gender: Gender; readonly save?: Save; readonly genitalsChosen: boolean },
  tracer: Tracer,
): Promise<Wardrobe> {
  const slotted = ({ record, area }: Worn): Worn => ({
    record,
    area,
    outfitSlot: outfitSlotOf(context, record, area),
  });
  const named = new Map<TweakId, Worn>();
  for (const name of request.wear ?? []) {
    const worn = await requireWearable(context, name);
    named.set(worn.record.id, slotted(worn));
  }
  const wear = [...named.values()];
  const saved =
    v.save && !request.undress ? await savedWardrobe(context, v.save, tracer) : { items: [] };
  const underwear = (
    request.underwear ? defaultUnderwear({ ...request, ...v }, context.rules.underwear) : []
  )
    .flatMap((name) => context.install.tweaks.record(name) ?? [])
    .map((record) => ({ record, area: areaOf(context, record) ?? 'UnderwearBottom' }))
    .filter(({ area }) => !saved.items.some((item) => item.area === area));
  const replaced = (list: readonly Worn[], key: 'area' | 'outfitSlot' = 'area'): Worn[] =>
    list.filter(
      (item) => !wear.some((worn) => worn[key] === item[key] || worn.record.id === item.record.id),
    );

  const sharers = saved.outfit ? undefined : findSharers(wear);
  if (request.outfit ?? (saved.outfit || sharers)) {
    if (sharers && request.outfit === undefined) {
      const [first, second] = sharers.map(({ record }) => nameOf(context, record));
      const message = `${first} and ${second} share ${sharers[0].area}, so V wears an EquipmentEx outfit.`;
      tracer.note({ code: 'outfit-assumed', area: sharers[0].area }, message);
    }
    const shown = (saved.wardrobe ?? saved.items).filter(({ hidden }) => !hidden).map(slotted);
    const kept = replaced(
      saved.outfit ?? shown.filter(({ outfitSlot }) => outfitSlot),
      'outfitSlot',
    );
    return { items: saved.outfit ? saved.items : [], outfit: [...kept, ...wear] };
  }
  // An outfit leaves every area marked as hidden.
  const shown = (list: readonly Worn[]): Worn[] =>
    replaced(list).map((item) => (saved.outfit ? { ...item, hidden: false } : item));
  const items = shown([...saved.items, ...underwear]);
  if (!saved.wardrobe) return { items: [...items, ...wear] };
  return { items, wardrobe: [...shown(saved.wardrobe), ...wear] };
}
