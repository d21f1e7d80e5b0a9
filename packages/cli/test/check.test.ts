import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sampleGameDir } from '@v/sample/node';
import { expect, test } from 'vitest';
import { tempFolder } from '@v/test-support/temp';
import { vbody } from '@v/test-support/vbody';
import { coat, FEMALE, packed } from '@v/test-support/coat';

function brokenCoat() {
  const mod = coat();
  delete mod.resources[FEMALE];
  return tempFolder(packed(mod));
}

test('a sound mod exits 0, and what it takes from the game is unchecked', () => {
  const { status, stdout } = vbody('check', tempFolder(packed(coat())));
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/0 errors[^]*Unchecked: 2 references/),
  ]);
});

test('an error exits 1, in each form of output', () => {
  const [mod, report] = [brokenCoat(), join(tempFolder(), 'out', 'coat.html')];
  const { status, json } = vbody('check', mod, '--json', '--report', report);
  expect(status).toBe(1);
  expect(json.findings.slice(0, 1)).toMatchObject([
    {
      code: 'base-body-missing',
      severity: 'error',
      file: 'coat\\part.ent',
      states: [expect.stringContaining('female')],
    },
  ]);
  expect(readFileSync(report, 'utf8')).toContain(FEMALE);
  expect(vbody('check', mod).stdout).toMatch(/^error base-body-missing[^]*\n {2}Fix: /);
});

test('bad input exits 2', () => {
  const mod = brokenCoat();
  expect(vbody('check', join(mod, 'nothing')).status).toBe(2);
  expect(vbody('check', tempFolder({ 'notes.txt': '' })).stderr).toContain('not a mod');
  expect(vbody('check', mod, '--report', join(mod, 'report.html')).stderr).toContain(
    'never writes',
  );
});

test('with a game, clipping has a cell for each body and pose', async () => {
  const game = await sampleGameDir();
  const copy = (path) => [path, readFileSync(join(game, path))];
  const demo = [
    'archive/pc/mod/demo_shirt.archive',
    'archive/pc/mod/demo_shirt.archive.xl',
    'r6/tweaks/demo/demo_shirt.yaml',
  ];
  const mod = tempFolder(Object.fromEntries(demo.map(copy)));
  const { status, json } = vbody('check', mod, '--game', game, '--clipping', '--json');
  const distinct = (key) => new Set(json.clipping.map((cell) => cell[key])).size;
  expect(status).toBe(0);
  expect([distinct('gender'), distinct('body') > 1, distinct('pose')]).toEqual([2, true, 5]);
  expect(json.findings.map(({ code }) => code)).toContain('path-shadowed');
});
