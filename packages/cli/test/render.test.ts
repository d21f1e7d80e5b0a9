import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openGlb } from '@v/formats/glb/internal';
import { decode } from 'fast-png';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hasBrowser } from '@v/test-support/browser';
import { corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { tempFolder } from '@v/test-support/temp';
import { expectRefusal, vbody } from '@v/test-support/vbody';

const [WIDTH, HEIGHT] = [120, 200];

/** The mean colour of what is drawn between two shares of the picture's height. */
function rendered(...args) {
  const output = join(tempFolder(), 'v.png');
  const size = ['--width', WIDTH, '--height', HEIGHT].map(String);
  expect(
    vbody('render', ...args, ...size, '--background', 'transparent', '-o', output),
  ).toMatchObject({ status: 0, stderr: '' });
  const { width, height, data } = decode(readFileSync(output));
  expect([width, height]).toEqual([WIDTH, HEIGHT]);
  return (from, to) => {
    const sums = [0, 0, 0, 0];
    for (let at = from * HEIGHT * WIDTH * 4; at < to * HEIGHT * WIDTH * 4; at += 4) {
      if (data[at + 3] === 255) sums.forEach((_, k) => (sums[k] += k < 3 ? data[at + k] : 1));
    }
    expect(sums[3]).toBeGreaterThan(20);
    return sums.slice(0, 3).map((sum) => sum / sums[3]);
  };
}

test.skipIf(!hasBrowser)('V has a red jacket over blue jeans', () => {
  const band = rendered(
    '--wear',
    'Items.Jacket',
    '--wear',
    'Items.Trousers',
    '--pose',
    'idle',
    '--view',
    'back',
  );
  const [jacket, jeans] = [band(0.25, 0.35), band(0.6, 0.7)];
  expect(jacket[0]).toBeGreaterThan(jacket[2] * 1.3);
  expect(jeans[2]).toBeGreaterThan(jeans[0] * 1.3);
});

test.skipIf(!hasBrowser)(
  'an exported V keeps her shape keys, and is drawn in her own colours',
  async () => {
    const glb = join(tempFolder(), 'v.glb');
    const flags = ['--wear', 'Items.Trousers', '--shape-keys', '-o', glb];
    expect(vbody('export', ...flags).status).toBe(0);
    const meshes = (await openGlb(readFileSync(glb))).getRoot().listMeshes();
    expect(meshes.some((mesh) => mesh.getWeights().length > 0)).toBe(true);
    const band = rendered(glb, '--color', 'materials', '--view', 'back');
    const [skin, jeans] = [band(0.35, 0.4), band(0.6, 0.7)];
    expect(skin[0]).toBeGreaterThan(skin[2] * 1.1);
    expect(jeans[2]).toBeGreaterThan(jeans[0] * 1.3);
  },
);

test.skipIf(!hasBrowser || !hasCorpus)('real meshes are coloured by layer', () => {
  const files = [/t0_000_pma_base__full\.mesh$/, /t2_091.*\.mesh$/].map(
    (name) => corpusFiles(name)[0],
  );
  const band = rendered(...files, '--view', 'back');
  const colourfulness = (rgb) => Math.max(...rgb) - Math.min(...rgb);
  expect(colourfulness(band(0.25, 0.3))).toBeGreaterThan(colourfulness(band(0.65, 0.7)) + 30);
});

test('a browser that does not start is named', () => {
  vi.stubEnv('VBODY_BROWSER', 'no-such-browser');
  onTestFinished(() => vi.unstubAllEnvs());
  expectRefusal(
    vbody('render', '-o', join(tempFolder(), 'v.png')),
    /no-such-browser: no such file/,
  );
});
