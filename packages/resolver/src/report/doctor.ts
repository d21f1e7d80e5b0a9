import type { Gender } from '@v/body-plan';
import { cancelPoint } from '../cancel-point.js';
import { clothingRecords } from '../catalog/lists.js';
import type { Context } from '../context.js';
import { declaredBodies } from '../creator/player.js';
import { openFactories } from '../items/factories.js';
import { resolveItem } from '../items/resolve-item.js';
import type { ResolvedItem } from '../items/resolved-item.js';
import { loadPlan } from '../load/load-plan.js';
import { memo } from '../memo.js';
import { type Note, uniqueNotes } from '../notes.js';
import { planGame } from '../plan/plan-game.js';
import type { DoctorFailure, DoctorOptions, DoctorReport } from './reports.js';

const GENDERS: readonly Gender[] = ['female', 'male'];
const EXAMPLES = 5;
/** Designed behaviour, which is no failure of the item. */
const FALLBACKS: readonly Note['code'][] = ['feet-fallback', 'body-fallback'];

/** What an item that was made for one gender alone gives on the other. */
const OTHER_GENDER: readonly Note['code'][] = [
  'suffix-gap',
  'base-body-missing',
  'variant-mesh-missing',
];

const faultsOf = ({ notes }: ResolvedItem): Note[] =>
  notes.filter(({ code }) => !FALLBACKS.includes(code));

/** Many items fail on one file alike, and one example of that is enough. */
function pickExamples(notes: readonly Note[]): Note[] {
  const byCause = new Map<string, Note>();
  for (const note of notes) {
    if (byCause.size < EXAMPLES) memo(byCause, `${note.file} ${note.message}`, () => note);
  }
  return [...byCause.values()];
}

function summarise(notes: readonly Note[]): DoctorFailure[] {
  const byCode = new Map<string, Note[]>();
  for (const note of uniqueNotes(notes)) memo(byCode, note.code, () => []).push(note);
  const failures = Array.from(byCode, ([code, same]) => ({
    code,
    count: same.length,
    examples: pickExamples(same),
  }));
  return failures.sort((a, b) => b.count - a.count);
}

async function describeInstall(context: Context): Promise<DoctorReport['found']> {
  const { found, depot, xlFiles, tweakFiles } = context.install;
  const archives: Record<string, number> = {};
  for (const { group } of depot.containers) archives[group] = (archives[group] ?? 0) + 1;
  return {
    ...found,
    archives,
    resources: depot.containers.reduce((sum, { fileCount }) => sum + fileCount, 0),
    xlFiles: xlFiles.length,
    tweakFiles: tweakFiles.length,
    factories: (await openFactories(context)).count,
    bodyTypes: [...declaredBodies(context).keys()],
  };
}

export async function doctor(
  context: Context,
  { signal, onProgress }: DoctorOptions,
): Promise<DoctorReport> {
  await context.install.tweaks.loadNames();
  const records = clothingRecords(context);
  const total = GENDERS.length + records.length;
  let done = 0;
  const notes: Note[] = [...(await openFactories(context)).notes];

  const defaults: DoctorReport['defaults'][number][] = [];
  const bodies: string[] = [];
  for (const gender of GENDERS) {
    const { plan } = await planGame(context, { gender });
    const assets = await loadPlan(context, plan, { signal });
    for (const note of [plan.notes, assets.notes ?? []].flat()) notes.push(note);
    bodies.push(plan.bodyType);
    defaults.push({
      gender,
      planned: plan.parts.length,
      loaded: plan.parts.filter(({ id }) => assets.parts.has(id)).length,
      textures: [...assets.resources.values()].filter(({ kind }) => kind === 'texture').length,
      joints: assets.animation?.rig.jointNames.length ?? 0,
      clips: assets.animation?.clipSets.flatMap(({ clips }) => clips).length ?? 0,
    });
    onProgress?.({ done: ++done, total });
  }

  const mayCancel = cancelPoint(signal);
  const items = { total: records.length, resolved: 0, oneGender: 0, empty: 0, failed: 0 };
  for (const { record, area } of records) {
    await mayCancel();
    const results = await Promise.all(
      GENDERS.map((gender, index) =>
        resolveItem(context, record, area, { gender, body: bodies[index] }, { suggests: false }),
      ),
    );
    const faults = results.flatMap(faultsOf);
    const draws = results.some((item) => item.components.length > 0 && faultsOf(item).length === 0);
    if (draws && faults.every(({ code }) => OTHER_GENDER.includes(code))) {
      items.resolved++;
      if (faults.length > 0) items.oneGender++;
    } else {
      items[faults.length > 0 ? 'failed' : 'empty']++;
      notes.push(...faults);
    }
    onProgress?.({ done: ++done, total });
  }
  return { found: await describeInstall(context), defaults, items, failures: summarise(notes) };
}
