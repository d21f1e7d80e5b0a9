import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decompress } from '@v/formats/kraken';
import { type Loaded, type LooseFile, planAndLoad } from '@v/resolver';
import type { FigureOptions } from '@v/rig';
import type { DrawFlags } from '../choose-v/flags.js';
import { modsAround, openInstall, readRequest } from '../choose-v/open-v.js';
import { UsageError } from '../failure.js';
import { readInput } from '../files/input.js';
import type { ReportProgress } from '../terminal/progress.js';

export interface TailorFlags {
  /** In millimetres. */
  readonly gap?: number;
  readonly stretch?: number;
}

export interface FigureFlags extends DrawFlags, TailorFlags {
  /** Puts the loose files on V. */
  readonly onV?: boolean;
}

const CHOOSES_V = [
  'save',
  'choice',
  'wear',
  'body',
  'arms',
  'morphRules',
  'firstPerson',
  'photoMode',
  'creator',
  'headOnly',
] as const;

export function figureOptions({
  fit,
  gap,
  stretch,
  pose,
}: TailorFlags & Pick<DrawFlags, 'fit' | 'pose'>): FigureOptions {
  if (fit !== 'tailor' && (gap ?? stretch) !== undefined) {
    throw new UsageError('--gap and --stretch are the tailor’s; add --fit tailor');
  }
  return { fit, gap: gap && gap / 1000, maxStretch: stretch, clip: pose };
}

/** The named files, and the `tags.json` in each of their folders. */
async function readLooseFiles(paths: readonly string[]): Promise<LooseFile[]> {
  const read = async (path: string): Promise<LooseFile> => [resolve(path), await readInput(path)];
  const named = await Promise.all(paths.map(read));
  const tags = [...new Set(paths.map((path) => dirname(path)))].flatMap((folder) =>
    readdirSync(folder).flatMap((name) =>
      name.toLowerCase() === 'tags.json' ? join(folder, name) : [],
    ),
  );
  return [...named, ...(await Promise.all(tags.map(read)))];
}

/** For loose files alone, an install is opened only for what it adds: materials, or a rig. */
export const opensGame = (paths: readonly string[], flags: FigureFlags): boolean =>
  paths.length === 0 ||
  Boolean(flags.onV ?? flags.game ?? flags.mo2 ?? flags.pose ?? modsAround(paths, flags)[0]);

/** Loads what the command line names: a V, loose files, or loose files on a V. */
export async function loadFromFlags(
  paths: readonly string[],
  flags: FigureFlags,
  report: ReportProgress,
  { glbMaterials = false } = {},
): Promise<Loaded> {
  const showsV = paths.length === 0 || flags.onV;
  if (!showsV && CHOOSES_V.some((flag) => flags[flag] !== undefined)) {
    throw new UsageError(
      'give loose files or flags that choose a V, such as --wear, but not both, unless --on-v puts the files on that V',
    );
  }
  const files = await readLooseFiles(paths);
  const install = { ...flags, mod: paths.length > 0 ? modsAround(paths, flags) : flags.mod };
  const options = {
    decompress,
    glbMaterials,
    onProgress: (step: { done: number; total: number }) => report('Loading', step),
  };
  if (showsV) {
    const request = await readRequest(flags);
    return planAndLoad({ game: await openInstall(install, report), request, files }, options);
  }
  const game = opensGame(paths, flags) ? await openInstall(install, report) : undefined;
  return planAndLoad(
    { game, files },
    { ...options, posable: flags.pose !== undefined, gender: flags.gender },
  );
}
