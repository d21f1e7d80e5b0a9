import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** The built command line. `npm test` builds it first. */
export const vbodyBin = join(import.meta.dirname, '../packages/cli/dist/vbody.js');

export function vbody(...args) {
  const run = spawnSync(process.execPath, [vbodyBin, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const { status, stdout, stderr } = run;
  return {
    status,
    stdout,
    stderr,
    get json() {
      if (!stdout) throw new Error(`vbody printed nothing: ${stderr}`);
      return JSON.parse(stdout);
    },
  };
}
