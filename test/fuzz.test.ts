import { readCr2w } from '@v/formats';
import { expect, test } from 'vitest';
import { caseBytes, fuzzTargets, judge } from '@v/test-support/fuzz/targets';

const CASES = 400;
const targets = await fuzzTargets({ real: false });

test.each(targets)('a mutated $name gives data or a typed error', async (target) => {
  for (const seed of target.seeds) expect(await judge(target, seed)).toBe('data');
  let readable = 0;
  for (let number = 0; number < CASES; number++) {
    const outcome = await judge(target, caseBytes(target, number)).catch((cause) => {
      throw new Error(`case ${number}`, { cause });
    });
    if (outcome === 'data') readable++;
  }
  // Mutations that every reader refused at the header would test nothing.
  expect(readable).toBeGreaterThan(CASES / 50);
});

test.each([
  ['an untyped error', (bytes) => new DataView(bytes.buffer).getUint32(1), /bounds/],
  ['an error that names no file', (bytes) => readCr2w(bytes), /no file is named/],
  ['a huge allocation', () => new Uint8Array(2 ** 29), /too much memory/],
])('%s is a finding', async (_, read, words) => {
  await expect(judge({ name: 'faulty', read }, new Uint8Array(1))).rejects.toThrow(words);
});
