import { InstallError, type InstallSources, type SourceFile } from '@v/resolver';
import { folderTree, memo } from '@v/resolver/internal';
import { messageOf } from '../ui/wording.js';
import type { PackedFile, SampleIndex } from './sample-index.js';

/** From the folder of the built scripts. */
const SAMPLE_FOLDER = '../sample/';

async function download(name: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(new URL(SAMPLE_FOLDER + name, import.meta.url), { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status} for sample/${name}`);
  return response;
}

const packs = new Map<string, Promise<Uint8Array>>();

/** A pack is downloaded once. After a failure, the next read tries again. */
const openPack = (name: string): Promise<Uint8Array> =>
  memo(packs, name, async () => {
    try {
      const { body } = await download(name, 'force-cache');
      const unpacked = new Response(body!.pipeThrough(new DecompressionStream('gzip')));
      return new Uint8Array(await unpacked.arrayBuffer());
    } catch (error) {
      packs.delete(name);
      throw new InstallError(
        'unreadable',
        'The sample',
        `it did not download: ${messageOf(error)}`,
      );
    }
  });

function remoteFile(
  name: string,
  { pack, offset, size }: PackedFile,
  location: string,
): SourceFile {
  const read = async (): Promise<Uint8Array> =>
    (await openPack(pack)).subarray(offset, offset + size);
  return {
    kind: 'file',
    name,
    location,
    size: () => size,
    stamp: () => `${pack} ${offset}`,
    read,
    readRange: async (from, length) => (await read()).subarray(from, from + length),
  };
}

/** The sample as the static bench's build has made it. */
export async function downloadSample(): Promise<InstallSources> {
  const { firstPack, files }: SampleIndex = await (await download('index.json', 'no-cache')).json();
  await openPack(firstPack);
  const folder = (name: keyof typeof files) => folderTree(name, files[name], name, remoteFile);
  return { game: folder('game'), resources: folder('resources') };
}
