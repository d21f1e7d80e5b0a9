import { InstallError, type InstallSources, type SourceFile } from '@v/resolver';
import { folderTree } from '@v/resolver/internal';
import { messageOf } from '../ui/wording.js';
import type { SampleAsset, SampleIndex } from './sample-index.js';

/** From the folder of the built scripts. */
const SAMPLE_FOLDER = '../sample/';

async function download(name: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(new URL(SAMPLE_FOLDER + name, import.meta.url), { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status} for sample/${name}`);
  return response;
}

/** A file that is downloaded when it is first read. After a failure, the next read tries again. */
function remoteFile(name: string, { asset, size }: SampleAsset, location: string): SourceFile {
  let bytes: Promise<Uint8Array> | undefined;
  async function unpack(): Promise<Uint8Array> {
    try {
      const { body } = await download(asset, 'force-cache');
      const unpacked = new Response(body!.pipeThrough(new DecompressionStream('gzip')));
      return new Uint8Array(await unpacked.arrayBuffer());
    } catch (error) {
      bytes = undefined;
      throw new InstallError('unreadable', location, `it did not download: ${messageOf(error)}`);
    }
  }
  const read = (): Promise<Uint8Array> => (bytes ??= unpack());
  return {
    kind: 'file',
    name,
    location,
    size: () => size,
    stamp: () => asset,
    read,
    readRange: async (offset, length) => (await read()).subarray(offset, offset + length),
  };
}

/** The sample as the static bench's build has made it. */
export async function downloadSample(): Promise<InstallSources> {
  const index: SampleIndex = await (await download('index.json', 'no-cache')).json();
  const folder = (name: keyof SampleIndex) => folderTree(name, index[name], name, remoteFile);
  return { game: folder('game'), resources: folder('resources') };
}
