// `vbody check` from a cold process, in CPU time: real mods, and how it grows with a mod and with
// the install. The disk cache is warm.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { corpusPath, hasCorpus } from '@v/test-support/corpus';
import { leastUsage } from './command-usage.js';
import { JACKET, withBodies, withScope } from './install/grown-mods.js';
import { largeInstall } from './install/large-install.js';
import { report } from './measure.js';

const CRYSTALS = 'bjbutcher-b4_luxCrystals/packed';

function realMods() {
  for (const mod of [CRYSTALS, JACKET, 'tioammar-clothing_set_default']) {
    const [{ ms }] = leastUsage(['check', corpusPath(mod)]);
    report({ name: `check ${mod}`, ours: ms });
  }
}

function grownMods(work) {
  const compare = (row, ...mods) => {
    const [ours, peer] = leastUsage(...mods.map((mod) => ['check', mod]));
    report({ ...row, ours: ours.ms, peer: peer.ms });
  };
  compare(
    { name: 'check, 110 bodies of 40 variants', peerName: '11 bodies', bar: 12 },
    withBodies(join(work, 'many-bodies'), 110),
    withBodies(join(work, 'few-bodies'), 11),
  );
  compare(
    { name: 'check, one patch over 3,000 meshes', peerName: 'its source misspelt', bar: 2 },
    withScope(join(work, 'patched'), 3000),
    withScope(join(work, 'misspelt'), 3000, 'base_bdoy'),
  );
}

async function onLargeInstall(scale) {
  const [game, mod] = [await largeInstall(scale), corpusPath(CRYSTALS)];
  const [ours, bare, dressed] = leastUsage(
    ['check', mod, '--game', game],
    ['plan', '--game', game],
    ['plan', '--game', game, '--mod', mod, '--wear', 'Items.b4_luxcrystals_gold'],
  );
  const name = `check of one small mod among ${scale},000`;
  for (const [peerName, peer] of Object.entries({
    'a bare plan': bare,
    'a plan with its item': dressed,
  })) {
    const against = { peerName, bar: 1.5 };
    report({ name, ours: ours.ms, peer: peer.ms, ...against });
    const memory = { name: '  its peak memory', unit: 'MB' };
    report({ ...memory, ours: ours.megabytes, peer: peer.megabytes, ...against });
  }
}

if (hasCorpus) {
  realMods();
  const work = mkdtempSync(join(tmpdir(), 'v-check-'));
  try {
    grownMods(work);
  } finally {
    rmSync(work, { recursive: true });
  }
  for (const scale of [1, 10]) await onLargeInstall(scale);
} else {
  console.log('Skipped: it needs the corpus of real mods.');
}
