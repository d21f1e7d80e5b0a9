import { execFile, execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { NodeIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, test } from 'vitest';
import { corpusBytes, corpusFile, corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { gap, MESH_ORACLES } from '@v/test-support/mesh-oracles';
import { tempFolder } from '@v/test-support/temp';
import { expectRefusal, vbody, vbodyBin } from '@v/test-support/vbody';

function exported(...args) {
  const output = join(tempFolder(), 'new folder', 'v.glb');
  expect(vbody('export', ...args, '-o', output)).toMatchObject({ status: 0, stderr: '' });
  return new Uint8Array(readFileSync(output));
}

const io = new NodeIO();
const primitives = async (bytes) =>
  (await io.readBinary(bytes))
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives());
const positions = (holder) => holder.getAttribute('POSITION').getArray();

test('the dressed V passes the Khronos validator, with textures, a skin and the idle', async () => {
  const { issues, info } = await validateBytes(
    exported('--wear', 'Items.Jacket', '--wear', 'Items.Boots'),
  );
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  expect(info).toMatchObject({ hasSkins: true, hasTextures: true, animationCount: 1 });
});

const triangleCount = async (bytes) =>
  (await primitives(bytes)).reduce((sum, one) => sum + one.getIndices().getCount() / 3, 0);

test('an exported V says what it left out, and --keep-hidden keeps it', async () => {
  const output = join(tempFolder(), 'v.glb');
  const { notes } = vbody(
    'export',
    '--wear',
    'Items.Jacket',
    '--wear',
    'Items.TShirt',
    '-o',
    output,
    '--json',
  ).json;
  const leftOut = notes.reduce((sum, { triangles = 0 }) => sum + triangles, 0);
  const whole = exported('--wear', 'Items.Jacket', '--wear', 'Items.TShirt', '--keep-hidden');
  expect(leftOut).toBeGreaterThan(0);
  expect((await triangleCount(readFileSync(output))) + leftOut).toBe(await triangleCount(whole));
});

test('nothing is written over an input, inside a mod, or after a failure', () => {
  const mod = tempFolder({ 'a.glb': 'mine', 'cut.mesh': 'CR2W' });
  const out = tempFolder({ 'old.glb': 'kept' });
  expectRefusal(vbody('export', join(mod, 'a.glb'), '-o', join(mod, 'a.glb')), /is an input/);
  expectRefusal(vbody('export', '--mod', mod, '-o', join(mod, 'v.glb')), /lies inside/);
  expectRefusal(vbody('export', join(mod, 'cut.mesh'), '-o', join(out, 'old.glb')), /cut\.mesh: /);
  expectRefusal(
    vbody('export', '--pose', 'dance', '-o', join(out, 'old.glb')),
    /dance.*UI_full_shot/,
  );
  expectRefusal(vbody('export', '-o', join(out, 'v.obj')), /must end in \.glb/);
  expect([readdirSync(mod), readdirSync(out)]).toEqual([['a.glb', 'cut.mesh'], ['old.glb']]);
  expect(readFileSync(join(out, 'old.glb'), 'utf8')).toBe('kept');
});

describe.skipIf(!hasCorpus)('real meshes', () => {
  test.each(MESH_ORACLES)('$name matches its GLB', async ({ name, mesh, glb }) => {
    const [ours, theirs] = await Promise.all(
      [exported(corpusFile(mesh)), corpusBytes(glb)].map(primitives),
    );
    expect(ours).toHaveLength(theirs.length);
    ours.forEach((primitive, i) => {
      expect(gap(positions(primitive), positions(theirs[i]))).toBeLessThan(1e-5);
      if (!name.startsWith('t2_084')) return;
      const [support] = primitive.listTargets();
      expect(support.getName()).toBe('GarmentSupport');
      expect(gap(positions(support), positions(theirs[i].listTargets()[0]))).toBeLessThan(2e-4);
    });
  });

  test('--fit moves a shirt under a jacket and keeps every triangle, and off leaves it', async () => {
    const files = [/t1_079.*\.mesh$/, /t2_091.*\.mesh$/, /t0_000_pma_base__full\.mesh$/].map(
      (name) => corpusFiles(name)[0],
    );
    const shirt = async (bytes) => positions((await primitives(bytes))[0]);
    const alone = await shirt(exported(files[0]));
    const [off, fitted] = [exported(...files, '--fit', 'off'), exported(...files)];
    expect(gap(await shirt(off), alone)).toBe(0);
    expect(gap(await shirt(fitted), alone)).toBeGreaterThan(0.005);
    expect(await triangleCount(fitted)).toBe(await triangleCount(off));
  });

  test("a project's mesh gets its patches under a relative path too", () => {
    const mesh = corpusFile(/Jacket\/source\/archive.*b4_streetpunkjacket_ebb\.mesh$/);
    const output = join(tempFolder(), 'v.glb');
    execFileSync(process.execPath, [vbodyBin, 'export', basename(mesh), '-o', output], {
      cwd: dirname(mesh),
    });
    expect(readFileSync(output).equals(exported(mesh))).toBe(true);
  });

  test('two runs at once leave one whole file', async () => {
    const folder = tempFolder();
    const args = [
      vbodyBin,
      'export',
      corpusFile(MESH_ORACLES[0].mesh),
      '-o',
      join(folder, 'v.glb'),
    ];
    await Promise.all([0, 1].map(() => promisify(execFile)(process.execPath, args)));
    expect(readdirSync(folder)).toEqual(['v.glb']);
    expect(await primitives(readFileSync(join(folder, 'v.glb')))).toHaveLength(12);
  });
});
