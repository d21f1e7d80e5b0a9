import { decompress } from '@v/formats/kraken';
import { type FileMap, type Game, mountGame, type SourceEntry } from '@v/resolver';
import { sampleFiles } from '@v/sample';
import type { ReportActivity, Sources } from './sources.js';

/** The sample game, generated in memory on first use. */
export function sampleSources(): Sources {
  let files: FileMap | undefined;
  let game: Promise<Game> | undefined;
  async function mountWith(mods: readonly SourceEntry[], report: ReportActivity): Promise<Game> {
    if (!files) report({ label: 'Generating the sample game' });
    files ??= sampleFiles();
    return mountGame({ game: files, mods }, { decompress });
  }
  return {
    isSample: true,
    watching: false,
    opening: { pose: 'idle' },
    current: async (report) => ({ game: await (game ??= mountWith([], report)), loose: [] }),
    mountWith,
  };
}
