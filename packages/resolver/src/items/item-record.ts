import { outfitSlotFor } from '@v/body-plan';
import { OTHER_AREA } from '@v/body-plan/internal';
import { formatTweakId, type TweakId, tweakId } from '@v/formats';
import { type Context, perGame } from '../context.js';
import { memo } from '../memo.js';
import { didYouMean, nearNames } from '../near-names.js';
import { RequestError } from '../request.js';
import type { Reference } from '../tracer.js';
import type { RecordRef, TweakRecord } from '../tweaks/tweaks.js';
import { lostRecordsHint } from './lost-records.js';
import { SUFFIX_RECORDS } from './item-state.js';

export const CLOTHING_TYPE = 'Clothing';

/** The game's database holds no names, so those that matter here are found by their ids. */
const knownNames = perGame(({ constants, rules }: Context): ReadonlyMap<TweakId, string> => {
  const { game, mods } = rules.slotAssignment;
  const names = [
    ...Object.keys(constants.slotAreas),
    ...Object.keys(rules.outfitSlots).map((slot) => `OutfitSlots.${slot}`),
    ...[game.records, game.prices, mods.prices].flatMap((table) => Object.values(table).flat()),
    ...constants.armCyberware,
    ...SUFFIX_RECORDS,
  ];
  return new Map(names.map((name) => [tweakId(name), name]));
});

/** A record's name, or its id as text that `tweaks.record` reads back. */
export const nameOf = (context: Context, { id, name }: RecordRef): string =>
  name ?? knownNames(context).get(id) ?? context.install.tweaks.nameOf(id) ?? formatTweakId(id);

export const namesIn = (context: Context, record: TweakRecord, field: string): string[] =>
  (record.get(field, 'records') ?? []).map((reference) => nameOf(context, reference));

/** The line that last set a field, as the place of a fault. */
export function referenceIn(
  record: TweakRecord,
  field: string,
  code: Reference['code'],
): Reference {
  const origin = record.flat(field, 'name')?.origins.at(-1) ?? record.origins.at(-1);
  return { code, file: origin?.file, line: origin?.line, field };
}

/** Undefined for a record that is not worn as clothing. */
export function areaOf(context: Context, record: TweakRecord): string | undefined {
  const { constants, rules, install } = context;
  const slots = namesIn(context, record, 'placementSlots');
  const slot = slots.find((name) => Object.hasOwn(constants.slotAreas, name));
  if (slot) return constants.slotAreas[slot];
  const equipArea = record.get('equipArea', 'record');
  const type = equipArea && install.tweaks.record(equipArea.id)?.get('enumName', 'name');
  if (rules.areas.some(({ name }) => name === type)) return type;
  return record.type === CLOTHING_TYPE ? OTHER_AREA : undefined;
}

export const outfitSlotOf = (
  context: Context,
  record: TweakRecord,
  area: string,
): string | undefined =>
  outfitSlotFor(
    {
      id: nameOf(context, record),
      area,
      entityName: record.get('entityName', 'name'),
      appearanceName: record.get('appearanceName', 'name'),
      placementSlots: namesIn(context, record, 'placementSlots'),
      buyPrice: namesIn(context, record, 'buyPrice'),
    },
    context.rules.slotAssignment,
  );

/** The record that a user named. When there is none, the nearest `candidates` are suggested. */
export async function requireRecord(
  context: Context,
  typed: string,
  candidates: () => readonly RecordRef[],
): Promise<TweakRecord> {
  const { tweaks } = context.install;
  const name = typed.trim();
  const record = tweaks.record(name);
  if (record) return record;
  const dropped = tweaks.dropped.find((one) => one.name === name);
  if (dropped) {
    const message = `TweakXL drops ${name} (${dropped.file}, line ${dropped.line}): ${dropped.reason}`;
    throw new RequestError('unknown-record', message);
  }
  await tweaks.loadNames();
  const near = nearNames(
    name,
    candidates().map((one) => nameOf(context, one)),
  );
  const message = `There is no record "${name}".${didYouMean(near)}${lostRecordsHint(context.install, near.length === 0)}`;
  throw new RequestError('unknown-record', message, near);
}

/** A clothing record that a user named, with its area. */
export async function requireClothing(
  context: Context,
  name: string,
): Promise<{ record: TweakRecord; area: string }> {
  const { tweaks } = context.install;
  const record = await requireRecord(context, name, () =>
    tweaks.idsOfType(CLOTHING_TYPE).map((id) => ({ id })),
  );
  const area = areaOf(context, record);
  if (area) return { record, area };
  throw new RequestError('not-wearable', `${name} is not clothing: it goes in no clothing area.`);
}

/** A record with no `appearanceName` draws nothing: it is a base for others, as `Items.Jacket` is. */
export const isAbstract = (record: TweakRecord): boolean => !record.get('appearanceName', 'name');

/** `requireClothing` for a record to put on. */
export async function requireWearable(
  context: Context,
  name: string,
): ReturnType<typeof requireClothing> {
  const clothing = await requireClothing(context, name);
  if (!isAbstract(clothing.record)) return clothing;
  const { tweaks } = context.install;
  await tweaks.loadNames();
  const others = tweaks.recordsOfType(CLOTHING_TYPE).filter((one) => !isAbstract(one));
  const near = nearNames(
    name,
    others.map((one) => nameOf(context, one)),
  );
  const message = `${name} cannot be worn: it has no appearanceName, so it is only a base for other records.`;
  throw new RequestError('not-wearable', message + didYouMean(near), near);
}

/** `requireClothing` for a caller that resolves one item in many states: each field is read once. */
export const rememberedClothing = perGame(async (context: Context, name: string) => {
  const { record, area } = await requireClothing(context, name);
  const flats = new Map<string, { value: unknown }>();
  const flat: TweakRecord['flat'] = (field, kind) =>
    memo(flats, `${field} ${kind}`, () => ({ value: record.flat(field, kind) })).value as never;
  const get: TweakRecord['get'] = (field, kind) => flat(field, kind)?.value;
  return { record: { ...record, flat, get }, area };
});
