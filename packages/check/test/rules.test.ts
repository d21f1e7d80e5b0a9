import { memo } from '@v/resolver/internal';
import { describe, expect, test } from 'vitest';
import { listChecks } from '../src/index.js';
import { checkCoat } from '@v/test-support/coat';
import { FAULTS } from './faults.js';

test('the sound coat has no finding', async () => {
  const { findings, counts } = await checkCoat();
  expect(findings).toEqual([]);
  expect(counts).toEqual({ items: 2, states: 6, files: 10 });
});

test('each of the fifty codes has a case', () => {
  expect(listChecks().map(({ code }) => code)).toEqual(Object.keys(FAULTS));
  expect(listChecks()).toHaveLength(50);
});

const twins = new Map();
const twinOf = (prepare) => memo(twins, prepare, () => checkCoat(prepare));

describe.each(Object.entries(FAULTS))('%s', (code, cases) => {
  test.each(cases.map((one, index) => [index + 1, ...one]))(
    'case %i is found as %s in %s, and not in its twin',
    async (_, severity, file, damage, prepare = undefined, fix = /./) => {
      const twin = await twinOf(prepare);
      expect(twin.findings.filter((one) => one.code === code || one.severity === 'error')).toEqual(
        [],
      );

      const { findings } = await checkCoat(prepare, damage);
      const found = findings.find((one) => one.code === code && one.file.endsWith(file));
      expect(found ?? findings).toMatchObject({ severity, fix: expect.stringMatching(fix) });
    },
  );
});
