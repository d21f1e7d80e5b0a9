import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import type { Mounted, Sources } from '@v/bench/engine';
import type { Save } from '@v/formats';
import type { Game, SourceFile } from '@v/resolver';
import { diskEntry, findSources } from '@v/resolver/node';
import type { DrawFlags } from '../choose-v/flags.js';
import { readRequest, usesSample } from '../choose-v/open-v.js';
import { UsageError } from '../failure.js';
import { onThreads } from '../make/refit-threads.js';

/** At least two, so that a long refit leaves this thread free to answer the page. */
const REFIT_THREADS = Math.min(Math.max(availableParallelism(), 2), 4);

export interface DiskSources extends Sources {
  /** Makes the next `current` read the disk again. */
  invalidate(): void;
}

function looseFile(path: string): SourceFile {
  const entry = diskEntry(path);
  if (entry.kind === 'file') return entry;
  throw new UsageError(`${path}: it is a folder; give a mod with --mod`);
}

/** What the flags name. `onRead` gets the paths that each reading depends on. */
export async function openDiskSources(
  files: readonly string[],
  flags: DrawFlags,
  firstGame: Game,
  onRead: (paths: readonly string[]) => void,
): Promise<DiskSources> {
  let lastGame = firstGame;
  // A mod that is read while it is being copied lacks folders, which must stay watched.
  const watched = new Set<string>();
  async function read(game: Game): Promise<Mounted> {
    lastGame = game;
    const named = [...files, flags.save, flags.morphRules].filter((path) => path !== undefined);
    for (const path of [...game.install.watchPaths, ...named]) watched.add(path);
    onRead([...watched]);
    const { save, morphRules } = await readRequest(flags);
    return {
      game,
      save: flags.save ? { name: basename(resolve(flags.save)), save: save as Save } : undefined,
      morphRules,
      loose: files.map(looseFile),
    };
  }

  const { save: _save, morphRules: _morphRules, ...request } = await readRequest(flags);
  let mounted: Promise<Mounted> | undefined = read(firstGame);
  await mounted;
  return {
    isSample: usesSample(flags),
    watching: true,
    runTasks: onThreads(REFIT_THREADS),
    opening: { ...request, fit: flags.fit, pose: flags.pose, looseOnly: files.length > 0 },
    current: () => (mounted ??= lastGame.reopen().then(read)),
    invalidate: () => (mounted = undefined),
    find: () =>
      findSources({ game: firstGame.install.found.game, mo2: flags.mo2, mods: flags.mod }),
  };
}
