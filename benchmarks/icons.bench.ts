import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasBrowser } from '@v/test-support/browser';
import { corpusPath, hasCorpus } from '@v/test-support/corpus';
import { report, sideBySide } from './measure.js';

const bin = join(import.meta.dirname, '../packages/cli/dist/vbody.cjs');
const vbody =
  (...args) =>
  () =>
    execFileSync(process.execPath, [bin, ...args]);

if (hasCorpus && hasBrowser) {
  const out = mkdtempSync(join(tmpdir(), 'vbody-bench-'));
  const mod = corpusPath('bjbutcher-b4_streetpunkJacket');
  const wear = ['--mod', mod, '--wear', 'Items.b4_streetpunkjacket_default'];
  const times = await sideBySide(
    vbody('icons', mod, '-o', join(out, 'icons')),
    vbody('render', ...wear, '-o', join(out, 'v.png')),
    2,
  );
  report({
    name: 'vbody icons, a project of 46 items',
    ...times,
    peerName: 'render of V in one',
    bar: 5,
  });
  rmSync(out, { recursive: true });
}
