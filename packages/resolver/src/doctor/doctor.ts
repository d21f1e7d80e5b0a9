import type { Gender } from '@v/body-plan';
import { clothingRecords } from '../catalog/lists.js';
import type { Context } from '../context.js';
import { declaredBodies } from '../creator/player.js';
import { openFactories, openPreset } from '../items/factories.js';
import type { ItemState } from '../items/resolved-item.js';
import { loadPlan } from '../load/load-plan.js';
import type { Note } from '../notes.js';
import { planGame } from '../plan/plan-game.js';
import { checkItems } from './check-items.js';
import { NoteTally } from './note-tally.js';
import { PartDecoder } from './part-decoder.js';
import type { DefaultVReport, DoctorOptions, DoctorReport } from './report.js';

const GENDERS: readonly Gender[] = ['female', 'male'];
const COVER_LOST: readonly Note['code'][] = ['censored-twin', 'body-withdrawn'];

async function describeInstall(context: Context): Promise<DoctorReport['found']> {
  const { found, depot, xlFiles, tweakFiles } = context.install;
  const archives: Record<string, number> = {};
  for (const { group } of depot.containers) archives[group] = (archives[group] ?? 0) + 1;
  // A preset that does not decode is reported already, by each item.
  const preset = await openPreset(context).catch(() => undefined);
  return {
    ...found,
    archives,
    resources: depot.containers.reduce((sum, { fileCount }) => sum + fileCount, 0),
    xlFiles: xlFiles.length,
    tweakFiles: tweakFiles.length,
    factories: (await openFactories(context)).count,
    presetEntities: preset?.size ?? 0,
    bodyTypes: [...declaredBodies(context).keys()],
  };
}

async function checkDefaultV(
  context: Context,
  gender: Gender,
  decoder: PartDecoder,
  { signal, tryV }: DoctorOptions,
): Promise<{ report: DefaultVReport; state: ItemState; notes: Note[] }> {
  const { plan, state, options } = await planGame(context, { gender });
  const assets = await loadPlan(context, plan, { signal });
  const { parts, resources, animation, notes = [] } = assets;
  for (const { geometry, meshAppearance } of [...plan.parts, ...plan.standby]) {
    await decoder.decode(geometry, meshAppearance);
  }
  const loaded = plan.parts.filter(({ id }) => parts.has(id)).length;
  const body = plan.parts.find(({ section, layer }) => section === 'body' && layer === 'body');
  const isWhole =
    loaded === plan.parts.length &&
    ![...options.values()].some(({ broken, components }) => broken && components.length === 0) &&
    !plan.notes.some(({ code }) => COVER_LOST.includes(code));
  const report = {
    gender,
    loads: isWhole && body !== undefined,
    planned: plan.parts.length,
    loaded,
    textures: [...resources.values()].filter(({ kind }) => kind === 'texture').length,
    joints: animation?.rig.jointNames.length ?? 0,
    graphs: animation?.helpers.filter(({ graph }) => graph).length ?? 0,
    clips: animation?.clipSets.flatMap(({ clips }) => clips).length ?? 0,
    idle: animation?.idle,
    bodyType: plan.bodyType,
    bodyArchive: body && context.resources.locate(body.geometry)?.file.container.name,
  };
  return { report, state, notes: [...plan.notes, ...notes, ...(tryV?.(plan, assets) ?? [])] };
}

/** Loads both default Vs and every clothing item, and reports what was found and what fails. */
export async function doctor(context: Context, options: DoctorOptions): Promise<DoctorReport> {
  const { signal, onProgress } = options;
  await context.install.tweaks.loadNames();
  const total = GENDERS.length + Array.from(clothingRecords(context), ({ area }) => area).length;
  let done = 0;
  const onItem = (): void => onProgress?.({ done: ++done, total });
  const decoder = new PartDecoder(context);

  const defaults = [];
  for (const gender of GENDERS) {
    defaults.push(await checkDefaultV(context, gender, decoder, options));
    onItem();
  }
  const failures = new NoteTally();
  failures.add([
    ...(await openFactories(context)).notes,
    ...defaults.flatMap(({ notes }) => notes),
  ]);
  const states = defaults.map(({ state }) => state);
  const items = await checkItems(context, { states, decoder, failures, signal, onItem });
  return {
    found: await describeInstall(context),
    defaults: defaults.map(({ report }) => report),
    ...items,
    decoded: decoder.counts,
    failures: failures.list(),
  };
}
