import type { Gender } from '@v/body-plan';
import { snakeCase } from '../archive-xl/substitution.js';
import { type Context, perGame } from '../context.js';
import { choiceValues } from '../creator/choose.js';
import type { MergedOption } from '../creator/merged-option.js';
import { activeBodies, declaredBodies, openPlayer } from '../creator/player.js';
import { armRecords, followArms } from '../items/arm-cyberware.js';
import { areaOf, CLOTHING_TYPE, isAbstract, nameOf } from '../items/item-record.js';
import { loadAnimation } from '../load/load-animation.js';
import { chooseV, readBareV } from '../plan/choose-v.js';
import type { PlanRequest } from '../request.js';
import { Tracer } from '../tracer.js';
import type { TweakRecord } from '../tweaks/tweaks.js';
import type { ArmsEntry, BodyEntry, ClipEntry, ItemEntry, OptionEntry } from './entries.js';
import { type Labeller, openLabels, plainLabel } from './labels.js';

/** Every clothing record that names a look, one at a time. The rest are bases for others. */
export function* clothingRecords(
  context: Context,
): Generator<{ record: TweakRecord; area: string }> {
  const { tweaks } = context.install;
  for (const id of tweaks.idsOfType(CLOTHING_TYPE)) {
    const record = tweaks.record(id);
    const area = record && !isAbstract(record) && areaOf(context, record);
    if (area) yield { record, area };
  }
}

const labelOf = (record: TweakRecord, label: Labeller): string | undefined =>
  label(record.get('displayName', 'locKey') ?? '');

export const listItems = perGame(async (context: Context): Promise<ItemEntry[]> => {
  const [label] = await Promise.all([openLabels(context), context.install.tweaks.loadNames()]);
  const areas = new Map(context.rules.areas.map(({ name }, index) => [name, index]));
  const sortable = Array.from(clothingRecords(context), ({ record, area }) => {
    const name = nameOf(context, record);
    const fallback = name.startsWith('<') ? record.get('appearanceName', 'name') : undefined;
    const mod = record.compiled ? undefined : record.origins.at(0)?.mod;
    const entry = {
      record: name,
      label: labelOf(record, label) ?? fallback ?? name,
      area,
      ...(mod && { mod }),
    };
    return {
      entry,
      rank: areas.get(area) ?? areas.size,
      key: `${entry.label.toLowerCase()} ${name}`,
    };
  });
  return sortable
    .sort((a, b) => a.rank - b.rank || Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ entry }) => entry);
});

export async function listOptions(context: Context, request: PlanRequest): Promise<OptionEntry[]> {
  const [{ chosen }, label] = await Promise.all([chooseV(context, request), openLabels(context)]);
  const { selection } = chosen;
  const text = (key: string, fallback: string): string =>
    label(key) ?? (plainLabel(key) || fallback);
  const hasRow = ({ info, choices }: MergedOption): boolean =>
    !info.hidden && choices.length > 1 && (!info.link || info.linkController);
  const rows = [...selection.active().keys()].filter(hasRow);
  return rows
    .sort((a, b) => a.info.index - b.info.index)
    .map((option) => {
      const { name, section, info } = option;
      const values = choiceValues(option);
      const choices = option.choices.map(({ name: own, localizedName, names, color }, index) => ({
        value: values[index],
        label: text(localizedName, own.split('__').at(-1) || (names.at(0) ?? 'Off')),
        ...(color && { color }),
        ...(info.kind === 'morph' && own && { morph: `${own}_${name}` }),
      }));
      const value = values[selection.position(option)];
      return {
        name,
        label: text(info.localizedName, name),
        section,
        kind: info.kind,
        value,
        choices,
      };
    });
}

export async function listBodies(context: Context, gender: Gender): Promise<BodyEntry[]> {
  const declared = declaredBodies(context);
  if (declared.size === 0) return [];
  const { bodyTags } = await readBareV(context, await chooseV(context, { gender }));
  const bodies = activeBodies(context, (await openPlayer(context, gender)).entity, bodyTags);
  return Array.from(declared, ([name, file]) => ({
    name,
    attribute: snakeCase(name),
    active: name === bodies[0],
    file,
  }));
}

export const listArms = perGame(async (context: Context): Promise<ArmsEntry[]> => {
  const [label] = await Promise.all([openLabels(context), context.install.tweaks.loadNames()]);
  const byState = new Map<string, ArmsEntry>();
  for (const record of armRecords(context)) {
    const { id, appearanceName: state } = followArms(context, record.id);
    if (!state || state === context.rules.groups.defaultArms || byState.has(state)) continue;
    byState.set(state, { record: id, label: labelOf(record, label) ?? id, state });
  }
  return [...byState.values()];
});

export async function listClips(context: Context, gender: Gender): Promise<ClipEntry[]> {
  const animation = await loadAnimation(
    context,
    { gender, view: 'third-person', rigs: [] },
    new Tracer(),
  );
  const byName = new Map<string, ClipEntry>();
  for (const { name, duration } of animation?.clipSets.flatMap(({ clips }) => clips) ?? []) {
    if (!byName.has(name)) byName.set(name, { name, duration, idle: name === animation?.idle });
  }
  return [...byName.values()];
}
