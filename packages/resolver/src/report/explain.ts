import type { Part } from '@v/body-plan';
import { depotHash } from '@v/formats';
import { isHashPath } from '@v/formats/internal';
import type { Context } from '../context.js';
import { findOption } from '../creator/choose.js';
import type { MergedOption } from '../creator/merged-option.js';
import { PLAYER_OPTION } from '../creator/player.js';
import { resolveOption } from '../creator/resolve-option.js';
import { followArms } from '../items/arm-cyberware.js';
import { areaOf, CLOTHING_TYPE, isAbstract, nameOf } from '../items/item-record.js';
import { lostRecordsHint } from '../items/lost-records.js';
import { resolveMaterials } from '../materials/resolve-materials.js';
import { didYouMean, nearNames } from '../near-names.js';
import { type Note, uniqueNotes } from '../notes.js';
import { planGame, type Planned } from '../plan/plan-game.js';
import { type PlanRequest, RequestError } from '../request.js';
import { type TraceStep, Tracer } from '../tracer.js';
import type { TweakRecord } from '../tweaks/tweaks.js';
import { ALL_MORPH_RULES, traceMorphRules } from './explain-morph.js';
import { addProvenance, tracePath } from './provenance.js';
import type { Explanation } from './reports.js';

interface Traced {
  readonly trace: readonly TraceStep[];
  readonly notes: readonly Note[];
}

function append(tracer: Tracer, { trace, notes }: Traced, depth: number): void {
  for (const step of trace) tracer.steps.push({ ...step, depth: step.depth + depth });
  tracer.notes.push(...notes);
}

async function tracePart(context: Context, part: Part, tracer: Tracer): Promise<void> {
  tracer.step('drawn as', part.id, { detail: `score ${part.score}, chunk mask ${part.chunkMask}` });
  for (const { code, message } of part.reasons) tracer.below().step(code, message);
  append(tracer, await resolveMaterials(context, part.geometry, part.meshAppearance), 1);
}

/** What the plan made of one option or item: each part with its materials, and what it left out. */
async function traceOutcome(
  context: Context,
  { plan }: Planned,
  owner: string,
  tracer: Tracer,
): Promise<void> {
  for (const part of [...plan.parts, ...plan.standby]) {
    if (part.owner === owner) await tracePart(context, part, tracer);
  }
  for (const { component = owner, reason } of plan.omitted.filter((one) => one.owner === owner)) {
    tracer.step('not drawn', component, { detail: reason.message });
  }
  tracer.notes.push(
    ...plan.notes.filter(({ part }) => part === owner || part?.startsWith(`${owner}/`)),
  );
}

async function traceRecord(
  context: Context,
  record: TweakRecord,
  request: PlanRequest,
  tracer: Tracer,
): Promise<void> {
  const name = nameOf(context, record);
  if (areaOf(context, record) && !isAbstract(record)) {
    const wear = [...(request.wear ?? []), name];
    const worn = await planGame(context, request);
    const isWorn = worn.items.some(({ id }) => id === name);
    const planned = isWorn ? worn : await planGame(context, { ...request, wear, headOnly: false });
    const item = planned.items.find(({ id }) => id === name);
    if (item) append(tracer, item, 0);
    return traceOutcome(context, planned, name, tracer);
  }
  tracer.step('record', name, {
    from: record.compiled ? context.install.found.tweakDb : undefined,
    detail: record.type,
  });
  for (const { file, line } of record.origins) tracer.below().step('set in', `${file}:${line}`);
  const { holsteredItem, appearanceName } = followArms(context, record.id);
  if (!holsteredItem) return;
  const { plan } = await planGame(context, { ...request, arms: name, headOnly: false });
  tracer.below().step('holsteredItem', holsteredItem);
  tracer.below().step('appearanceName', appearanceName || 'none');
  for (const group of plan.groups.filter(({ section }) => section === 'arms')) {
    tracer.below().step('group', group.name, { detail: group.reason.message });
  }
  for (const part of plan.parts.filter(({ section }) => section === 'arms')) {
    tracer.step('drawn as', part.id, { detail: part.geometry });
  }
  tracer.notes.push(...plan.notes.filter(({ part }) => part === name));
}

async function traceChoice(
  context: Context,
  planned: Planned,
  option: MergedOption,
  tracer: Tracer,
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
  tracer.step('creator resource', option.file, { isPath: true });
  tracer.step('option', name, { detail: `${section} ${info.kind}, ${state}` });
  const below = tracer.below();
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
  append(tracer, await resolveOption(context, name, app, definition, planned.state), 1);
}

function finish(
  context: Context,
  kind: Explanation['kind'],
  subject: string,
  tracer: Tracer,
): Explanation {
  const steps = tracer.steps.map((step) => addProvenance(context, step));
  return {
    kind,
    subject,
    steps: JSON.parse(JSON.stringify(steps)),
    notes: uniqueNotes(tracer.notes),
  };
}

/** A record, else a depot path, else a creator option, else a morph that rules set. */
export async function explain(
  context: Context,
  typed: string,
  request: PlanRequest,
): Promise<Explanation> {
  const { tweaks } = context.install;
  const thing = typed.trim();
  const tracer = new Tracer();
  const record = tweaks.record(thing);
  if (record) {
    await traceRecord(context, record, request, tracer);
    return finish(context, 'record', thing, tracer);
  }
  if (/[\\/]/.test(thing) || isHashPath(thing) || context.resources.exists(thing)) {
    await tracePath(context, thing, tracer);
    const isAbout = (path?: string): boolean => !!path && depotHash(path) === depotHash(thing);
    tracer.notes.push(...context.notes.filter(({ missing }: Note) => isAbout(missing)));
    return finish(context, 'path', thing, tracer);
  }
  const planned = await planGame(context, request);
  const { creator } = planned.v.chosen.selection;
  const option = findOption(planned.v.chosen.selection, thing);
  if (option) {
    await traceChoice(context, planned, option, tracer);
    await traceOutcome(context, planned, option.name, tracer);
    return finish(context, 'option', thing, tracer);
  }
  if (traceMorphRules(thing, planned, tracer)) return finish(context, 'morph', thing, tracer);
  const dropped = tweaks.dropped.find(({ name }) => name === thing);
  if (dropped) {
    tracer.step('record', thing, {
      from: `${dropped.file}:${dropped.line}`,
      detail: `dropped: ${dropped.reason}`,
    });
    return finish(context, 'record', thing, tracer);
  }
  await tweaks.loadNames();
  const records = tweaks.idsOfType(CLOTHING_TYPE).map((id) => nameOf(context, { id }));
  const near = nearNames(thing, [
    ...records,
    ...creator.options.map(({ name }) => name),
    ...planned.morphRules.rules.map(({ morph }) => morph),
    ALL_MORPH_RULES,
  ]);
  const message = `"${thing}" is no record, creator option, depot path or morph that a rule sets.${didYouMean(near)}${lostRecordsHint(context.install, false)}`;
  throw new RequestError('unknown-thing', message, near);
}

export async function explainPart(
  context: Context,
  part: Part,
  request: PlanRequest,
): Promise<Explanation> {
  const tracer = new Tracer();
  const planned = await planGame(context, request);
  const { owner, section } = part;
  const item = section === 'item' && planned.items.find(({ id }) => id === owner);
  const option = section !== 'item' && planned.v.chosen.selection.creator.find(owner, section);
  if (item) append(tracer, item, 0);
  else if (option) await traceChoice(context, planned, option, tracer);
  else if (owner === PLAYER_OPTION) append(tracer, planned.player, 0);
  await tracePart(context, part, tracer);
  return finish(context, 'part', part.id, tracer);
}
