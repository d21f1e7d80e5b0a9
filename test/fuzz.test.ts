import { expect, test } from 'vitest';
import { caseBytes, fuzzTargets, judge } from '../test-support/fuzz/targets.js';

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
