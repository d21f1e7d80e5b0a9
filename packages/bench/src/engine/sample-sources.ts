import type { Game, InstallSources } from '@v/resolver';
import { downloadSample } from './sample-download.js';
import { mountSources, type Sources } from './sources.js';
import { unpackTools } from './unpack-tools.js';

/** The static bench's build has made the sample. In development, it is generated as V needs it. */
const openSample = async (): Promise<InstallSources> =>
  import.meta.env.PROD ? downloadSample() : (await import('@v/sample')).sampleInstall();

export function sampleSources(): Sources {
  const install = openSample();
  const find = async (): Promise<InstallSources> => ({ ...(await install), unpackTools });
  let game: Promise<Game> | undefined;
  return {
    isSample: true,
    watching: false,
    opening: { pose: 'idle' },
    current: async () => ({ game: await (game ??= mountSources(find, true)), loose: [] }),
    find,
  };
}
