import { decompress } from '@v/formats/kraken';
import { findSources } from '@v/resolver/node';
import { describe, expect, test } from 'vitest';
import { corpusPath, hasCorpus } from '@v/test-support/corpus';
import { checkMod } from '../src/index.js';

const check = async (...path) =>
  checkMod(await findSources({ mods: [corpusPath(...path)] }), { decompress });
const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

describe.skipIf(!hasCorpus)('real mods', () => {
  test('luxCrystals has its two slips, and nothing else', async () => {
    const { findings } = await check('bjbutcher-b4_luxCrystals', 'packed');
    expect(findings).toMatchObject([
      { code: 'label-or-icon-missing', field: 'atlasPartName', items: [expect.any(String)] },
      { code: 'app-definition-missing', names: [expect.stringContaining('__&camera=fpp')] },
    ]);
  });

  test("the jacket's only error is the textures that were left out of the corpus", async () => {
    const report = await check('bjbutcher-b4_streetpunkJacket');
    const errors = errorsOf(report);
    expect(errors.map(({ code }) => code)).toEqual(['dynamic-material-broken']);
    expect(errors[0].names.every((name) => /variant\d\d\.xbm$/.test(name))).toBe(true);
    const unsupported = report.findings.filter(({ code }) => code === 'support-absent');
    expect(unsupported.map(({ files }) => files.length)).toEqual([10, 1]);
    expect(report.counts.states).toBe(6 * 2 * 11 * 2 + 40 * 2 * 11);
  });

  test.each([
    'tioammar-clothing_set_default',
    'hlky-Ghostline',
    'MkhuseliNgetu-Operation-Nocturne-OPN313',
    'psiberx-cp2077-archive-xl/bundle',
  ])('%s has no error', async (mod) => {
    const report = await check(mod);
    expect(errorsOf(report)).toEqual([]);
    expect(report.unchecked).not.toEqual([]);
  });
});
