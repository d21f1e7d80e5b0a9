// Checking real mods from a cold process, and a mod with ever more colours. The disk cache is warm.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { checkMod } from '@v/check';
import { decompress } from '@v/formats/kraken';
import { memoryFolder } from '@v/resolver';
import { corpusFiles, corpusPath, hasCorpus } from '@v/test-support/corpus';
import { vbodyBin } from '@v/test-support/vbody';
import { leastMs, report } from './measure.js';

const JACKET = 'bjbutcher-b4_streetpunkJacket';

async function cold(name, mod, bar?) {
  let states;
  const ours = await leastMs(() => {
    const args = [vbodyBin, 'check', corpusPath(mod), '--json'];
    ({ states } = JSON.parse(
      spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout,
    ).counts);
  }, 5);
  report({ name: `vbody check, cold: ${name}, ${states} states`, ours, bar });
}

/** The jacket with more records of one of its colours. */
async function colourPack(copies) {
  const files = corpusFiles(new RegExp(`${JACKET}/source/(archive|resources)/`)).map((path) => [
    path.slice(path.indexOf('source/')),
    new Uint8Array(readFileSync(path)),
  ]);
  const records = Array.from(
    { length: copies },
    (_, at) => `Items.copy_${at}:\n  $base: Items.b4_streetpunkjacket_default\n`,
  );
  files.push(['source/resources/r6/tweaks/z.yaml', new TextEncoder().encode(records.join(''))]);
  let states;
  const ours = await leastMs(async () => {
    ({ states } = (await checkMod({ mods: [memoryFolder('pack', files)] }, { decompress })).counts);
  }, 3);
  report({ name: `checkMod: the jacket and ${copies} more records, ${states} states`, ours });
}

if (hasCorpus) {
  await cold('packed crystals', 'bjbutcher-b4_luxCrystals/packed');
  await cold('streetpunk jacket', JACKET, 2000);
  await cold('clothing set', 'tioammar-clothing_set_default');
  await colourPack(100);
  await colourPack(1000);
} else {
  console.log('Skipped: it needs the corpus of real mods.');
}
