import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { mountGame } from '@v/resolver';
import { SAMPLE_OUTFIT, sampleInstall } from '@v/sample';
import type { SampleIndex } from '../src/engine/sample-index.js';

type SampleFile = readonly [folder: keyof SampleIndex['files'], path: string, bytes: Uint8Array];

/** The resources that the bench's first V is made from. */
async function readOnOpening(files: readonly SampleFile[]): Promise<Set<string>> {
  const read = new Set<string>();
  const watched = (wanted: SampleFile[0]) =>
    files
      .filter(([folder]) => folder === wanted)
      .map(([, path, bytes]) => [path, () => (read.add(path), bytes)] as const);
  const game = await mountGame({ game: watched('game'), resources: watched('resources') });
  await game.load(await game.plan({ wear: SAMPLE_OUTFIT }));
  return read;
}

/**
 * The files of the static bench's `sample/` folder. Each link of a chain names the next, so
 * fetching one by one would take a round trip each: what the first V needs comes as one pack.
 */
export async function packSample(): Promise<Map<string, Uint8Array | string>> {
  const { game, resources } = sampleInstall();
  const files = [
    ...Array.from(game, ([path, bytes]): SampleFile => ['game', path, bytes]),
    ...Array.from(resources, ([path, make]): SampleFile => ['resources', path, make()]),
  ];
  const opening = await readOnOpening(files);
  const isEarly = ([, path]: SampleFile): boolean => opening.has(path);
  const output = new Map<string, Uint8Array | string>();
  const listed: SampleIndex['files'] = { game: [], resources: [] };

  function addPack(members: readonly SampleFile[]): string {
    const whole = Buffer.concat(members.map(([, , bytes]) => bytes));
    // Named by content, so that no cache serves an older build's.
    const pack = `${createHash('sha256').update(whole).digest('hex').slice(0, 16)}.bin`;
    output.set(pack, gzipSync(whole));
    let offset = 0;
    for (const [folder, path, { length: size }] of members) {
      listed[folder].push([path, { pack, offset, size }]);
      offset += size;
    }
    return pack;
  }

  const firstPack = addPack(files.filter(isEarly));
  for (const file of files) if (!isEarly(file)) addPack([file]);
  return output.set(
    'index.json',
    JSON.stringify({ firstPack, files: listed } satisfies SampleIndex),
  );
}
