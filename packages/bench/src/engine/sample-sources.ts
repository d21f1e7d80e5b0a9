import { decompress } from '@v/formats/kraken';
import { type Game, mountGame, type SourceEntry } from '@v/resolver';
import { sampleInstall } from '@v/sample';
import type { Sources } from './sources.js';
import { unpackTools } from './unpack-tools.js';

/** The sample game in memory. Each mesh and texture is generated when V first needs it. */
export function sampleSources(): Sources {
  const install = sampleInstall();
  const mountWith = (mods: readonly SourceEntry[]): Promise<Game> =>
    mountGame({ ...install, mods, unpackTools }, { decompress, contentName: 'the sample' });
  let game: Promise<Game> | undefined;
  return {
    isSample: true,
    watching: false,
    unpackTools,
    opening: { pose: 'idle' },
    current: async () => ({ game: await (game ??= mountWith([])), loose: [] }),
    mods: async () => [],
    mountWith,
  };
}
