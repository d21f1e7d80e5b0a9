// Every case of the refit corpus through `vbody refit`: its time beside the nearest-vertex peer's,
// and its result before the independent judge.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { judgeDir } from '@v/test-support/fit-scenes';
import { refitCases } from '@v/test-support/refit-cases';
import { report } from './measure.js';

const REPEAT = '5';
const bin = join(import.meta.dirname, '../packages/cli/dist/vbody.cjs');
const json = (...args) => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));

for (const { name, garment, from, to, bar } of refitCases) {
  const dir = mkdtempSync(join(tmpdir(), 'vbody-bench-'));
  const [source, ours, theirs] = ['source', 'ours', 'theirs'].map((file) =>
    join(dir, `${file}.glb`),
  );
  json(bin, 'export', garment, '--fit', 'off', '-o', source, '--json');
  const flags = ['--from', from, '--to', to, '-o', ours, '--repeat', REPEAT, '--json'];
  const { solveMs } = json(bin, 'refit', source, ...flags);
  const peer = join(judgeDir(), 'baselines/nearest-refit.mjs');
  const { refitMs } = json(peer, from, to, source, theirs, REPEAT);
  report({ name, ours: solveMs, peer: refitMs, peerName: 'nearest vertex', bar: 1 });

  const score = json(join(judgeDir(), 'refit-score.mjs'), from, to, source, ours);
  report({ name: '  new poke', ours: score.newPokeCm2, unit: 'cm²', bar: bar.poke });
  report({ name: '  drift', ours: score.gapDriftMm.mean, unit: 'mm', bar: bar.drift });
  report({ name: '  stretch', ours: score.edgeStretchP99, unit: '×', bar: bar.stretch });
  report({ name: '  small parts', ours: score.smallPartStretchP99, unit: '×', bar: bar.small });
  report({ name: '  flipped', ours: score.flippedTriangles, unit: 'triangles', bar: bar.flips });
  rmSync(dir, { recursive: true });
}
