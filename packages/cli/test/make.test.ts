import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMesh } from '@v/formats';
import { coat, mesh, packed } from '@v/test-support/coat';
import { full, JOINTS, meshFile, plain, radiusAt } from '@v/test-support/refits';
import { tempFolder } from '@v/test-support/temp';
import { expectRefusal, vbody } from '@v/test-support/vbody';
import { expect, test } from 'vitest';

async function workbench() {
  const shirt = meshFile('shirt.mesh', mesh('female', undefined, { joints: JOINTS.female }));
  const mod = Object.entries(packed(coat())).map(([path, bytes]) => [`coat/${path}`, bytes]);
  const files = await Promise.all(
    [shirt, plain, full].map(async (file) => [file.name, await file.read()]),
  );
  const folder = tempFolder(Object.fromEntries([...files, ...mod]));
  return (name) => join(folder, name);
}

test('a file gives a file, and --json says what was done', async () => {
  const at = await workbench();
  const bodies = ['--from', at('plain.mesh'), '--to', at('full.mesh')];
  const run = vbody(
    'refit',
    at('shirt.mesh'),
    ...bodies,
    '-o',
    at('out.mesh'),
    '--repeat',
    '2',
    '--json',
  );
  const { solveMs, outputs, notes } = JSON.parse(run.stdout);
  expect(solveMs).toBeGreaterThan(0);
  expect([outputs, notes]).toMatchObject([[at('out.mesh')], [{ code: 'permission' }]]);
  expect(radiusAt(readMesh(readFileSync(at('out.mesh'))).chunks[0], 1.3)).toBeCloseTo(0.185, 2);
});

test('a mod gives the same add-on on any number of threads', async () => {
  const at = await workbench();
  const bodies = [
    '--from',
    at('plain.mesh'),
    '--to',
    `a=${at('full.mesh')}`,
    '--to',
    `b=${at('full.mesh')}`,
  ];
  const [one, two] = ['1', '2'].map((threads) => {
    const run = vbody(
      'refit',
      at('coat'),
      ...bodies,
      '--threads',
      threads,
      '-o',
      at(`${threads}.zip`),
    );
    expect(run.stdout).toMatch(/coat_pwa_b\.mesh +b +[\d.]+ mm +[\d.]+ → 0 /);
    return readFileSync(at(`${threads}.zip`));
  });
  expect(one.equals(two)).toBe(true);
});

test('the mannequin is never the source unless it is named, and no body is written over', async () => {
  const at = await workbench();
  const start = ['refit', at('shirt.mesh'), '--to', at('full.mesh')];
  expectRefusal(vbody(...start, '-o', at('out.mesh')), /without the game\. Give --game/);
  expectRefusal(vbody(...start, '--from', at('plain.mesh'), '-o', at('full.mesh')), /is an input/);
  expect(existsSync(at('out.mesh'))).toBe(false);
});

test('support and weights edit a file, and say what they did', async () => {
  const at = await workbench();
  const run = (command, from, to, ...flags) => vbody(command, at(from), '-o', at(to), ...flags);
  const on = ['--on', at('plain.mesh')];
  const garmentOf = (name) => readMesh(readFileSync(at(name))).chunks[0].garment;
  expect(run('support', 'shirt.mesh', 'bare.mesh', '--remove').stdout).toContain('support removed');
  expect(garmentOf('bare.mesh')).toBeUndefined();
  const { meshes } = run('support', 'bare.mesh', 'baked.mesh', ...on, '--json').json;
  expect(meshes[0].maxOffsetMm).toBeGreaterThan(8);
  expect(run('weights', 'baked.mesh', 'skinned.mesh', ...on).stdout).toContain('2 joints');
  expect(garmentOf('skinned.mesh')).toEqual(garmentOf('baked.mesh'));
  expectRefusal(run('weights', 'shirt.mesh', 'out.mesh'), '--on');
  expectRefusal(run('support', 'bare.mesh', 'bare.mesh', ...on), 'input');
});
