import { decompress } from '@v/formats/kraken';
import { type Game, type InstallSources, mountGame, type SourceEntry } from '@v/resolver';
import { downloadSample } from './sample-download.js';
import type { Sources } from './sources.js';
import { unpackTools } from './unpack-tools.js';

/** The static bench's build has made the sample. In development, it is generated as V needs it. */
const openSample = async (): Promise<InstallSources> =>
  import.meta.env.PROD ? downloadSample() : (await import('@v/sample')).sampleInstall();

export function sampleSources(): Sources {
  const install = openSample();
  const mountWith = async (mods: readonly SourceEntry[]): Promise<Game> =>
    mountGame({ ...(await install), mods, unpackTools }, { decompress, contentName: 'the sample' });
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
