import { readFileSync } from 'node:fs';
import { openArchive } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { expect, test, vi } from 'vitest';
import { corpusFiles, hasCorpus } from '@v/test-support/corpus';

test('a stream decodes after one that failed, even past the first size of the heap', () => {
  expect(() => decompress(Uint8Array.of(1, 2, 3), 100)).toThrow();
  // Each six bytes fill a block of 256 KiB with nines.
  const fills = Uint8Array.from({ length: 6 * 128 }, (_, at) => [0x8c, 6, 7, 255, 255, 9][at % 6]);
  expect(decompress(fills, 128 * 2 ** 18).at(-1)).toBe(9);
});

test.skipIf(!hasCorpus)('corrupt streams never spoil a good one', async () => {
  const streams = [];
  function recording(stream, size) {
    const bytes = decompress(stream, size);
    if (size < 40_000) streams.push({ stream, size, expected: Buffer.from(bytes) });
    return bytes;
  }
  for (const file of corpusFiles(/\.archive$/)) {
    const archive = await openArchive(readFileSync(file), { decompress: recording });
    for (let entry = 0; entry < archive.fileCount; entry++) await archive.readBody(entry);
  }
  // With this seed, ooz-wasm on its own is wrecked after 40 rounds.
  let state = 27;
  const below = (bound) => ((state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 8) % bound;
  let traps = 0;
  for (let round = 0; round < 100; round++) {
    const { stream, size, expected } = streams[below(streams.length)];
    try {
      decompress(
        Uint8Array.from(stream)
          .with(below(Math.min(stream.length, 60)), below(256))
          .with(below(stream.length), below(256)),
        size,
      );
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) traps++;
    }
    expect(expected.equals(decompress(stream, size))).toBe(true);
  }
  expect(traps).toBeGreaterThan(0);
});

test('importing the decoder leaves WebAssembly alone', async () => {
  const { instantiate } = WebAssembly;
  Object.defineProperty(WebAssembly, 'instantiate', { writable: false });
  try {
    vi.resetModules();
    expect((await import('../src/kraken.js')).decompress).toBeTypeOf('function');
    expect(WebAssembly.instantiate).toBe(instantiate);
  } finally {
    Object.defineProperty(WebAssembly, 'instantiate', { writable: true });
  }
});
