import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { corpusPath, hasCorpus, testData } from '@v/test-support/corpus';
import { report, sideBySide } from './measure.js';

const bin = join(import.meta.dirname, '../packages/cli/dist/vbody.cjs');
const out = mkdtempSync(join(tmpdir(), 'vbody-bench-'));
const body = (name) => join(testData, 'corpus-refit', 'bodies', `${name}.glb`);

function refit(mod, from, targets, ...flags) {
  const to = targets.flatMap((name, at) => ['--to', `body${at}=${body(name)}`]);
  const output = join(mkdtempSync(join(out, 'run')), 'add-on');
  const args = [bin, 'refit', corpusPath(mod), '--from', body(from), ...to, '-o', output, ...flags];
  return () => {
    execFileSync(process.execPath, args);
    rmSync(output, { recursive: true });
  };
}

if (hasCorpus) {
  const jacket = ['bjbutcher-b4_streetpunkJacket', 'female'];
  const bodies = ['ebbrb', 'elegy', 'solo', 'flat_chest', 'game_big'];
  const jobs = {
    'a jacket mod to 10 bodies': [...jacket, [...bodies, ...bodies]],
    'a set of 14 meshes to one body': ['tioammar-clothing_set_default', 'male', ['gymfiend']],
  };
  for (const [name, job] of Object.entries(jobs)) {
    const times = await sideBySide(refit(...job), refit(...job, '--threads', '1'), 2);
    report({
      name: `vbody refit, ${name}, ${availableParallelism()} cores`,
      ...times,
      peerName: 'one thread',
    });
  }
  const times = await sideBySide(
    refit(...jobs['a jacket mod to 10 bodies'], '--threads', '1'),
    refit(...jacket, ['ebbrb']),
    2,
  );
  report({ name: 'vbody refit, 10 bodies on one thread', ...times, peerName: 'one body', bar: 10 });
}
rmSync(out, { recursive: true });
