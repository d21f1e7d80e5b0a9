import type { Note } from '@v/body-plan';
import { tenths } from '@v/body-plan/internal';
import { RegistrationError } from '@v/fit';
import { cancelPoint, groupBy, unique } from '@v/resolver/internal';
import { deliver, type Made } from '../add-on/deliver.js';
import { Bodies } from '../bodies/bodies.js';
import { WorkshopError } from '../errors.js';
import { openInput } from '../inputs/input.js';
import type { JobResult, MeshReport } from '../job.js';
import type { RefitOptions } from './options.js';
import { planRefit, type Step } from './plan-refit.js';
import type { Route } from './routes.js';
import { findTargets, labelOf } from './targets.js';
import { type RefitClipping, RefitSolver, type RefitTask, type RefitTaskResult } from './task.js';
import { wornTogether } from './worn-together.js';

export interface RefitReport extends MeshReport {
  /** The target's tag, or else its name. */
  readonly body: string;
  readonly movedVertices?: number;
  readonly maxMoveMm?: number;
  readonly clipping?: RefitClipping;
}

export interface RefitResult extends JobResult<RefitReport> {
  /** Registering the bodies and carrying the meshes, summed over threads. No reading or writing. */
  readonly solveMs: number;
}

async function tasksFor(
  steps: readonly Step[],
  bodies: Bodies,
  repeat: number,
): Promise<Map<RefitTask, Step[]>> {
  const all = unique(steps.flatMap(({ from, to }) => [from, to]));
  const tasks = new Map<RefitTask, Step[]>();
  for (const [pair, members] of groupBy(
    steps,
    ({ from, to }) => `${all.indexOf(from)} ${all.indexOf(to)}`,
  )) {
    const [{ from, to }] = members;
    // Body mods keep the game's skeleton, so the game can give the joints that the target lacks.
    const [own] =
      to.gender && to.gender !== from.gender && bodies.hasGame ? await bodies.find(to.gender) : [];
    const skeleton = own?.meshes.map((mesh) => ({ ...mesh, chunks: [] })) ?? [];
    for (const group of wornTogether(members)) {
      tasks.set(
        { pair, from, to, skeleton, repeat, garments: group.map(({ opened }) => opened) },
        group,
      );
    }
  }
  return tasks;
}

function runHere({ decompress, signal }: RefitOptions): NonNullable<RefitOptions['runTasks']> {
  return async (tasks, onDone) => {
    const [solver, mayCancel] = [new RefitSolver(decompress), cancelPoint(signal)];
    const results: RefitTaskResult[] = [];
    for (const task of tasks) {
      await mayCancel();
      results.push(await solver.run(task));
      onDone(task);
    }
    return results;
  };
}

function replacerNotes(made: readonly Route[]): Note[] {
  const paths = made.flatMap(({ isReplacer, path }) => (isReplacer ? path : []));
  if (paths.length === 0) return [];
  const what = paths.length === 1 ? `${paths[0]} is` : `${paths.length} meshes are`;
  const message = `${what} not picked by a body's tag, so the add-on replaces the original for every body and every wearer. It must load before the original: its name sorts first, but a modlist.txt overrides names.`;
  return [{ code: 'replacer', paths, message }];
}

const reportOf = ({ garment, path, to }: Route, status: MeshReport['status']): RefitReport => ({
  source: garment.path,
  path,
  body: labelOf(to),
  status,
});

/**
 * Carries a mesh, a GLB or a mod's clothes to other bodies. Throws `WorkshopError` for inputs that
 * it cannot work with, and `FormatError` or `InstallError` for those that it cannot read.
 *
 * @example
 * const { files } = await refit({ input: coatMod, to: [{ body: bodyMod }], sources: { game }, decompress });
 */
export async function refit(options: RefitOptions): Promise<RefitResult> {
  const { onProgress, repeat = 1, runTasks = runHere(options) } = options;
  const input = await openInput(options);
  const bodies = new Bodies(options, input.kind === 'mod' ? input.game : undefined);
  const targets = await findTargets(bodies, options.to);
  const { steps, stops } = await planRefit(input, targets, bodies, options);
  const tasks = await tasksFor(steps, bodies, repeat);

  let done = 0;
  const advance = (count: number): void =>
    onProgress?.({ label: 'Refitting', done: (done += count), total: steps.length });
  advance(0);
  const results = await runTasks([...tasks.keys()], ({ garments }) => advance(garments.length));

  const meshes: RefitReport[] = [];
  const made: (Made & Route)[] = [];
  const notes = stops.map(({ note }) => note);
  let solveMs = 0;
  [...tasks].forEach(([{ from, to }, group], at) => {
    const result = results[at];
    if ('mismatch' in result) {
      const { code, message, body } = result.mismatch;
      const cause = new RegistrationError(code, message, body);
      throw new WorkshopError(
        'bodies-differ',
        `Cannot refit from ${from.name} to ${to.name}. ${message}`,
        { cause },
      );
    }
    solveMs += result.solveMs;
    notes.push(...result.notes);
    result.meshes.forEach(({ bytes, notes: own, isRebound, ...figures }, index) => {
      const step = group[index];
      const isSame = figures.maxMoveMm === 0 && !isRebound;
      const isNeedless = isSame && step.isReplacer && step.path === step.garment.path;
      if (bytes && !isNeedless) made.push({ ...step, source: step.garment.path, bytes });
      meshes.push({
        ...reportOf(step, !bytes ? 'skipped' : isNeedless ? 'unchanged' : 'written'),
        ...figures,
      });
      notes.push(...own);
    });
  });
  meshes.push(...stops.map((stop) => reportOf(stop, stop.status)));
  notes.push(...replacerNotes(made));
  const suffix = unique(made.map(({ to }) => labelOf(to))).join('_');
  return {
    solveMs: tenths(solveMs),
    meshes,
    ...deliver(input, made, notes, { ...options, suffix }),
  };
}
