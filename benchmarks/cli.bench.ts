import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasBrowser } from '@v/test-support/browser';
import { corpusFiles, corpusPath, hasCorpus, testData } from '@v/test-support/corpus';
import { REAL_JACKETS, REAL_SHIRTS } from '@v/test-support/fit-scenes';
import { leastUsage } from './command-usage.js';
import { report, sideBySide } from './measure.js';

const bin = join(import.meta.dirname, '../packages/cli/dist/vbody.cjs');
const out = mkdtempSync(join(tmpdir(), 'vbody-bench-'));
// Loading extra certificates slows every start alike, which would flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function node(...args) {
  const { status, stderr } = spawnSync(process.execPath, args, {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status > 1) throw new Error(String(stderr));
}

async function time(name, args, { runs = 5 } = {}) {
  const times = await sideBySide(
    () => node(bin, ...args),
    () => node('-e', '0'),
    runs,
  );
  report({ name: `vbody ${name}`, ...times, peerName: 'bare Node' });
}

/** Fifty of the game's shirts and jackets on one body, in five layers, against five of them. */
function timePile() {
  const garments = [...REAL_SHIRTS, ...REAL_JACKETS];
  const files = Array.from({ length: 50 }, (_, at) => {
    const file = join(out, `${['s1', 'l1', 't1', 'i1', 't2'][at % 5]}_${at}.mesh`);
    copyFileSync(corpusFiles(new RegExp(`/${garments[at % garments.length]}\\.mesh$`))[0], file);
    return file;
  });
  const [body] = corpusFiles(/t0_000_pma_base__full\.mesh$/);
  for (const fit of ['support', 'tailor']) {
    const flags = ['--fit', fit, '-o', join(out, 'pile.glb')];
    const [many, few] = leastUsage(
      ...[50, 5].map((count) => ['export', body, ...files.slice(0, count), ...flags]),
    );
    const name = `vbody export, 50 overlapping garments, fit ${fit}, CPU`;
    report({ name, ours: many.ms, peer: few.ms, peerName: '5 of them', bar: 15 });
  }
}

const dressed = ['TShirt', 'Jacket', 'Trousers', 'Boots'].flatMap((item) => [
  '--wear',
  `Items.${item}`,
]);
await time('--help', ['--help'], { runs: 20 });
await time('plan, sample', ['plan'], { runs: 20 });
await time('plan, sample, dressed', ['plan', ...dressed]);
await time('list, sample', ['list']);
await time('explain, sample', ['explain', 'Items.demo_shirt_candy']);
await time('doctor, sample', ['doctor']);
await time('export, sample, dressed', ['export', ...dressed, '-o', join(out, 'v.glb')], {
  runs: 3,
});
if (hasBrowser)
  await time('render, sample, dressed', ['render', ...dressed, '-o', join(out, 'v.png')], {
    runs: 2,
  });

if (hasCorpus) {
  const [jacket] = corpusFiles(/t2_091.*\.mesh$/);
  await time('inspect, a jacket mesh', ['inspect', jacket]);
  await time('inspect, a 13-file archive', ['inspect', ...corpusFiles(/luxCrystals\.archive$/)]);
  await time('export, a jacket mesh', ['export', jacket, '-o', join(out, 'jacket.glb')]);
  await time('plan, a real save', ['plan', '--save', corpusFiles(/sav\.dat$/)[0]]);
  await time('check, a small packed mod', ['check', corpusPath('bjbutcher-b4_luxCrystals/packed')]);
  for (const scene of ['skin-tight', 'six-layers']) {
    await time(`fit, ${scene}`, [
      'fit',
      join(testData, 'corpus-fit', scene),
      '-o',
      join(out, scene),
    ]);
  }
  timePile();
}
rmSync(out, { recursive: true });
