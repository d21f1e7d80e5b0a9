import type { Part } from '@v/body-plan';
import { depotHash, isHashPath } from '@v/formats';
import type { Context } from '../context.js';
import { findOption } from '../creator/choose.js';
import type { MergedOption } from '../creator/merged-option.js';
import { PLAYER_OPTION } from '../creator/player.js';
import { resolveOption } from '../creator/resolve-option.js';
import { followArms } from '../items/arm-cyberware.js';
import { areaOf, CLOTHING_TYPE, nameOf } from '../items/item-record.js';
import { resolveMaterials } from '../materials/resolve-materials.js';
import { didYouMean, nearNames } from '../near-names.js';
import { type Note, uniqueNotes } from '../notes.js';
import { planGame, type Planned } from '../plan/plan-game.js';
import { type PlanRequest, RequestError } from '../request.js';
import { type TraceStep, Trail } from '../trail.js';
import type { TweakRecord } from '../tweaks/tweaks.js';
import { addProvenance, tracePath } from './provenance.js';
import type { Explanation } from './reports.js';

interface Traced {
  readonly trace: readonly TraceStep[];
  readonly notes: readonly Note[];
}

function append(trail: Trail, { trace, notes }: Traced, depth: number): void {
  for (const step of trace) trail.steps.push({ ...step, depth: step.depth + depth });
  trail.notes.push(...notes);
}

async function tracePart(context: Context, part: Part, trail: Trail): Promise<void> {
  trail.step('drawn as', part.id, { detail: `score ${part.score}, chunk mask ${part.chunkMask}` });
  for (const { code, message } of part.reasons) trail.below().step(code, message);
  append(trail, await resolveMaterials(context, part.geometry, part.meshAppearance), 1);
}

/** What the plan made of one option or item: each part with its materials, and what it left out. */
async function traceOutcome(
  context: Context,
  { plan }: Planned,
  owner: string,
  trail: Trail,
): Promise<void> {
  for (const part of [...plan.parts, ...plan.standby]) {
    if (part.owner === owner) await tracePart(context, part, trail);
  }
  for (const { component = owner, reason } of plan.omitted.filter((one) => one.owner === owner)) {
    trail.step('not drawn', component, { detail: reason.message });
  }
  trail.notes.push(
    ...plan.notes.filter(({ part }) => part === owner || part?.startsWith(`${owner}/`)),
  );
}

async function traceRecord(
  context: Context,
  record: TweakRecord,
  request: PlanRequest,
  trail: Trail,
): Promise<void> {
  const name = nameOf(context, record);
  if (areaOf(context, record)) {
    const wear = [...(request.wear ?? []), name];
    const worn = await planGame(context, request);
    const isWorn = worn.items.some(({ id }) => id === name);
    const planned = isWorn ? worn : await planGame(context, { ...request, wear, headOnly: false });
    const item = planned.items.find(({ id }) => id === name);
    if (item) append(trail, item, 0);
    return traceOutcome(context, planned, name, trail);
  }
  trail.step('record', name, {
    from: record.compiled ? context.install.found.tweakDb : undefined,
    detail: record.type,
  });
  for (const { file, line } of record.origins) trail.below().step('set in', `${file}:${line}`);
  const { holsteredItem, appearanceName } = followArms(context, record.id);
  if (!holsteredItem) return;
  const { plan } = await planGame(context, { ...request, arms: name, headOnly: false });
  trail.below().step('holsteredItem', holsteredItem);
  trail.below().step('appearanceName', appearanceName || 'none');
  for (const group of plan.groups.filter(({ section }) => section === 'arms')) {
    trail.below().step('group', group.name, { detail: group.reason.message });
  }
  for (const part of plan.parts.filter(({ section }) => section === 'arms')) {
    trail.step('drawn as', part.id, { detail: part.geometry });
  }
  trail.notes.push(...plan.notes.filter(({ part }) => part === name));
}

async function traceChoice(
  context: Context,
  planned: Planned,
  option: MergedOption,
  trail: Trail,
): Promise<void> {
  const { selection, options, groups } = planned.v.chosen;
  const { name, section, info } = option;
  const active = selection.active();
  const switcher = active.get(option);
  const state = switcher
    ? `turned on by ${switcher.name}`
    : active.has(option)
      ? 'always on'
      : 'off';
  trail.step('creator resource', option.file, { isPath: true });
  trail.step('option', name, { detail: `${section} ${info.kind}, ${state}` });
  const below = trail.below();
  if (info.link)
    below.step('link', info.link, {
      detail: info.linkController ? 'it can set the link' : 'it follows',
    });
  const descriptor = options.find((one) => one.name === name && one.section === section);
  const choice = selection.choice(option);
  const value =
    descriptor?.appearance?.definition ?? (choice?.name || choice?.localizedName || 'Off');
  below.step('choice', value, {
    from: choice?.addedBy,
    detail: `#${selection.position(option)} of ${option.choices.length}`,
  });
  if (choice?.names.length) below.step('turns on', choice.names.join(', '));
  const listing = groups.filter(
    (group) => group.section === section && group.options.includes(name),
  );
  if (listing.length > 0) below.step('groups', listing.map((group) => group.name).join(', '));
  if (descriptor?.morph)
    below.step('morph', `${descriptor.morph.target}_${descriptor.morph.region}`);
  if (!descriptor?.appearance) return;
  if (option.app !== info.resource)
    below.step('moved from', info.resource, { detail: 'by resource.fix' });
  const { app, definition } = descriptor.appearance;
  append(trail, await resolveOption(context, name, app, definition), 1);
}

function finish(
  context: Context,
  kind: Explanation['kind'],
  subject: string,
  trail: Trail,
): Explanation {
  const steps = trail.steps.map((step) => addProvenance(context, step));
  return {
    kind,
    subject,
    steps: JSON.parse(JSON.stringify(steps)),
    notes: uniqueNotes(trail.notes),
  };
}

/** A record, else a creator option, else a depot path. */
export async function explain(
  context: Context,
  typed: string,
  request: PlanRequest,
): Promise<Explanation> {
  const { tweaks } = context.install;
  const thing = typed.trim();
  const trail = new Trail();
  const record = tweaks.record(thing);
  if (record) {
    await traceRecord(context, record, request, trail);
    return finish(context, 'record', thing, trail);
  }
  if (/[\\/]/.test(thing) || isHashPath(thing) || context.resources.exists(thing)) {
    await tracePath(context, thing, trail);
    const isAbout = (path?: string): boolean => !!path && depotHash(path) === depotHash(thing);
    trail.notes.push(...context.notes.filter(({ missing }: Note) => isAbout(missing)));
    return finish(context, 'path', thing, trail);
  }
  const planned = await planGame(context, request);
  const { creator } = planned.v.chosen.selection;
  const option = findOption(planned.v.chosen.selection, thing);
  if (option) {
    await traceChoice(context, planned, option, trail);
    await traceOutcome(context, planned, option.name, trail);
    return finish(context, 'option', thing, trail);
  }
  const dropped = tweaks.dropped.find(({ name }) => name === thing);
  if (dropped) {
    trail.step('record', thing, {
      from: `${dropped.file}:${dropped.line}`,
      detail: `dropped: ${dropped.reason}`,
    });
    return finish(context, 'record', thing, trail);
  }
  await tweaks.loadNames();
  const records = tweaks.recordsOfType(CLOTHING_TYPE).map((one) => nameOf(context, one));
  const near = nearNames(thing, [...records, ...creator.options.map(({ name }) => name)]);
  const message = `"${thing}" is no record, creator option or depot path.${didYouMean(near)}`;
  throw new RequestError('unknown-thing', message, near);
}

export async function explainPart(
  context: Context,
  part: Part,
  request: PlanRequest,
): Promise<Explanation> {
  const trail = new Trail();
  const planned = await planGame(context, request);
  const { owner, section } = part;
  const item = section === 'item' && planned.items.find(({ id }) => id === owner);
  const option = section !== 'item' && planned.v.chosen.selection.creator.find(owner, section);
  if (item) append(trail, item, 0);
  else if (option) await traceChoice(context, planned, option, trail);
  else if (owner === PLAYER_OPTION) append(trail, planned.player, 0);
  await tracePart(context, part, trail);
  return finish(context, 'part', part.id, trail);
}
