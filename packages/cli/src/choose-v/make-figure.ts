import { basename, resolve } from 'node:path';
import type { Note, Plan } from '@v/body-plan';
import type { Assets } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { loadLooseFiles, memoryFile } from '@v/resolver';
import { buildFigure, createPoser, type Figure } from '@v/rig';
import { UsageError } from '../failure.js';
import { readInput } from '../files/input.js';
import { readTagsBeside } from '../files/tags.js';
import type { ReportProgress } from '../terminal/progress.js';
import type { DrawFlags } from './flags.js';
import { modsAround, openInstall, readRequest } from './open-v.js';

interface Loaded {
  readonly plan: Plan;
  readonly assets: Assets;
}

const CHOOSES_V = ['save', 'choice', 'wear', 'body', 'arms', 'morphRules'] as const;

async function loadV(flags: DrawFlags, report: ReportProgress): Promise<Loaded> {
  const request = await readRequest(flags);
  const game = await openInstall(flags, report);
  const plan = await game.plan(request);
  return { plan, assets: await game.load(plan, { onProgress: (step) => report('Loading', step) }) };
}

async function loadLoose(
  paths: readonly string[],
  flags: DrawFlags,
  report: ReportProgress,
): Promise<Loaded> {
  if (CHOOSES_V.some((flag) => flags[flag] !== undefined)) {
    throw new UsageError('give loose files or flags that choose a V, such as --wear, but not both');
  }
  const files = await Promise.all(
    paths.map(async (path) => memoryFile(basename(path), await readInput(path), resolve(path))),
  );
  const mod = modsAround(paths, flags);
  // An install is opened only for what it adds: materials, or a rig to pose with.
  const needed = flags.game ?? flags.mo2 ?? flags.pose ?? mod[0];
  return loadLooseFiles(files, {
    game: needed ? await openInstall({ ...flags, mod }, report) : undefined,
    gender: flags.pose ? (flags.gender ?? 'female') : undefined,
    tags: await readTagsBeside(paths),
    decompress,
  });
}

/** The V that the flags describe, or else the loose files, fitted and ready to draw. */
export async function makeFigure(
  files: readonly string[],
  flags: DrawFlags,
  report: ReportProgress,
): Promise<{ figure: Figure; assets: Assets; notes: Note[] }> {
  const { plan, assets } = await (files.length
    ? loadLoose(files, flags, report)
    : loadV(flags, report));
  const figure = buildFigure(plan, assets, { fit: flags.fit });
  // An unknown clip ends the command here, with the names of those that exist.
  if (flags.pose) createPoser(figure).pose(flags.pose);
  return { figure, assets, notes: [...plan.notes, ...(assets.notes ?? []), ...figure.notes] };
}
