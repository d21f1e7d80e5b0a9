import { readFileSync } from 'node:fs';
import { readTweakNames } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { writeTweakNames } from '@v/formats/write';
import { expect, test } from 'vitest';
import { corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { decompressKark } from '../src/bytes/kark.js';
import { decompressBlocks } from '../src/tweakdb/read-tweak-names.js';

const BLOCK = 256 * 1024;

/** The bytes in stored blocks, then blocks of zeros. */
function kark(bytes, blocks) {
  const pieces = [Buffer.from('KARK'), Buffer.from(Uint32Array.of(blocks * BLOCK).buffer)];
  for (let at = 0; at < blocks * BLOCK; at += BLOCK) {
    if (at >= bytes.length) pieces.push(Buffer.of(0x0c, 6, 0x07, 0xff, 0xff, 0));
    else pieces.push(Buffer.of(0xcc, 6), Buffer.concat([bytes.subarray(at, at + BLOCK)], BLOCK));
  }
  return Buffer.concat(pieces);
}

test.each([
  ['without expanding the flats after them', ['Items.Coat'], [64]],
  ['however far they run', ['Items.Coat', 'x'.repeat(65 * BLOCK), 'Items.Hat'], [64, 70]],
])('record names are read %s', (_, names, expanded) => {
  const blocks = [];
  const counting = (stream, size) => (blocks.push(size / BLOCK), decompress(stream, size));
  const read = readTweakNames(kark(writeTweakNames(names), 70), { decompress: counting });
  expect([read.length, read.at(-1), blocks]).toEqual([names.length, names.at(-1), expanded]);
});

test.skipIf(!hasCorpus)('the first blocks of a real stream decode alone', () => {
  for (const file of corpusFiles(/\.kark$/)) {
    const bytes = readFileSync(file);
    const whole = decompressKark(bytes, { decompress }).slice(0, 9 * BLOCK);
    expect(Buffer.compare(decompressBlocks(bytes, 9, { decompress }), whole)).toBe(0);
  }
});
