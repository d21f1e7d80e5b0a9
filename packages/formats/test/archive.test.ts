import { readFileSync } from 'node:fs';
import { ArchiveSet, depotHash, openArchive, readCr2w } from '@v/formats';
import { encodeText, hashPath } from '@v/formats/internal';
import { decompress } from '@v/formats/kraken';
import { writeArchive, writeEntity } from '@v/formats/write';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFiles, corpusPath, hasCorpus } from '@v/test-support/corpus';
import { crc64 } from '../src/archive/crc64.js';

const twoFiles = () =>
  writeArchive([
    ['Base/A.txt', encodeText('first')],
    ['base\\b.txt', encodeText('second')],
  ]);
const indexOffset = (bytes) => Buffer.from(bytes).readUInt32LE(8);
function patched(bytes, offset, value) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(value, offset);
  return copy;
}

test('a set finds what a search through every archive finds', async () => {
  // Hashes that share their low half land in one chain.
  const hash = fc
    .tuple(fc.nat(5), fc.nat(5))
    .map(([high, low]) => (BigInt(high + 1) << 32n) | BigInt(low));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.uniqueArray(hash)), hash, async (lists, wanted) => {
      const packed = lists.map((hashes) =>
        writeArchive(hashes.map((one) => [hashPath(one), new Uint8Array(1)])),
      );
      const archives = await Promise.all(packed.map((bytes) => openArchive(bytes)));
      const hits = new ArchiveSet(archives).find(wanted);
      expect(hits.map((hit) => hit.archive)).toEqual(
        lists.flatMap((list, at) => (list.includes(wanted) ? [at] : [])),
      );
      for (const { archive, entry } of hits) expect(archives[archive].hashAt(entry)).toBe(wanted);
    }),
  );
});

test('opening reads only the header and the index', async () => {
  const bytes = writeArchive([['big.bin', new Uint8Array(1_000_000)]]);
  let read = 0;
  await openArchive(
    async (offset, length) => ((read += length), bytes.subarray(offset, offset + length)),
  );
  expect(read).toBeLessThan(200);
});

test('a body and the buffers behind it come in one read', async () => {
  const entity = writeEntity({ components: [{ name: 'coat', id: 2n }] });
  expect(readCr2w(entity).buffers).toHaveLength(1);
  const bytes = writeArchive([['coat.ent', entity]]);
  let reads = 0;
  const archive = await openArchive(
    async (offset, length) => (reads++, bytes.subarray(offset, offset + length)),
  );
  reads = 0;
  expect([await archive.read(0), reads]).toEqual([entity, 1]);
});

test('paths are listed unless the writer is told not to', async () => {
  expect([...(await (await openArchive(twoFiles())).paths()).values()]).toEqual([
    'base\\a.txt',
    'base\\b.txt',
  ]);
  const bare = await openArchive(writeArchive([['a.txt', encodeText('x')]], { names: false }));
  expect([(await bare.paths()).size, bare.hashAt(0)]).toEqual([0, depotHash('a.txt')]);
});

test.each([
  ['another format', () => encodeText('PK and so on'), 'unknown-format'],
  ['another version', () => patched(twoFiles(), 4, 11), 'unsupported'],
  ['a cut file', () => twoFiles().subarray(0, 4100), 'truncated'],
  ['an index past the limit', () => patched(twoFiles(), 16, 2 ** 31), 'limit'],
  [
    'more files than the index holds',
    () => patched(twoFiles(), indexOffset(twoFiles()) + 16, 2 ** 31),
    'corrupt',
  ],
])('refuses %s', async (_, bytes, code) => {
  await expect(openArchive(bytes(), { file: 'x.archive' })).rejects.toMatchObject({
    code,
    file: 'x.archive',
  });
});

test('an entry with no segments, or a damaged list of paths, costs only itself', async () => {
  const bytes = twoFiles();
  const archive = await openArchive(
    patched(patched(bytes, indexOffset(bytes) + 28 + 24, 0), 172, 0),
  );
  await expect(archive.read(0)).rejects.toMatchObject({ code: 'corrupt' });
  await expect(archive.paths()).rejects.toMatchObject({ name: 'FormatError' });
  expect(Buffer.from(await archive.read(1)).toString()).toMatch(/first|second/);
});

describe.skipIf(!hasCorpus)('real archives', () => {
  test('every entry extracts, every listed path has an entry, and our checksum is theirs', async () => {
    let entries = 0;
    for (const file of corpusFiles(/\.archive$/)) {
      const bytes = readFileSync(file);
      const archive = await openArchive(bytes, { file, decompress });
      const set = new ArchiveSet([archive]);
      for (const hash of (await archive.paths()).keys()) expect(set.find(hash)).toHaveLength(1);
      for (let entry = 0; entry < archive.fileCount; entry++, entries++) {
        const whole = Buffer.from(await archive.read(entry));
        if (whole.toString('latin1', 0, 4) !== 'CR2W') continue;
        expect(whole.readUInt32LE(28)).toBe(whole.length);
        const { className } = readCr2w(whole, { decompress }).root;
        expect(readCr2w(await archive.readBody(entry)).root.className).toBe(className);
      }
      const index = bytes.subarray(indexOffset(bytes), indexOffset(bytes) + bytes.readUInt32LE(16));
      expect(crc64(index.subarray(16))).toBe(index.readBigUInt64LE(8));
    }
    expect(entries).toBeGreaterThan(90);
  });

  test('a packed mod gives its loose files back, and so does our repacking of them', async () => {
    const archive = await openArchive(corpusBytes(/b4_luxCrystals\.archive$/), { decompress });
    const paths = await archive.paths();
    const differing = [];
    for (let entry = 0; entry < archive.fileCount; entry++) {
      const path = paths.get(archive.hashAt(entry));
      const loose = readFileSync(
        corpusPath('bjbutcher-b4_luxCrystals/source/archive', ...path.split('\\')),
      );
      if (!loose.equals(await archive.read(entry))) differing.push(path.split('\\').at(-1));
      const repacked = await openArchive(writeArchive([[path, loose]]));
      expect(loose.equals(await repacked.read(0))).toBe(true);
      expect(await repacked.readBody(0)).toHaveLength(loose.readUInt32LE(24));
    }
    expect(differing.sort()).toEqual([
      'b4_luxcrystals_pwa_base_body.mesh',
      'translation_strings.json',
    ]);
  });
});
