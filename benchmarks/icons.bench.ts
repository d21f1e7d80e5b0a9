import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasBrowser } from '@v/test-support/browser';
import { corpusFiles, corpusPath, hasCorpus } from '@v/test-support/corpus';
import { leastMs, report } from './measure.js';

const bin = join(import.meta.dirname, '../packages/cli/dist/vbody.cjs');
const vbody =
  (...args) =>
  () =>
    execFileSync(process.execPath, [bin, ...args]);

if (hasCorpus && hasBrowser) {
  const out = mkdtempSync(join(tmpdir(), 'vbody-bench-'));
  const mod = corpusPath('bjbutcher-b4_streetpunkJacket');
  const peers = {
    'render of V in one': ['--mod', mod, '--wear', 'Items.b4_streetpunkjacket_default'],
    'render of its mesh': corpusFiles(/streetpunkJacket\/source\/.*jacket_base_body\.mesh$/),
  };
  const ours = await leastMs(vbody('icons', mod, '-o', join(out, 'icons')), 2);
  for (const [peerName, args] of Object.entries(peers)) {
    const peer = await leastMs(vbody('render', ...args, '-o', join(out, 'v.png')), 2);
    report({ name: 'vbody icons, a project of 46 items', ours, peer, peerName, bar: 5 });
  }
  rmSync(out, { recursive: true });
}
