import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';

/** The built command line. `npm test` builds it first. */
export const vbodyBin = join(import.meta.dirname, '../packages/cli/dist/vbody.cjs');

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

/** Bad input gives exit 2, no output, and one line that matches. */
export function expectRefusal({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect({ status, stdout, lines: stderr.split('\n').length - 1 }).toEqual({
    status: 2,
    stdout: '',
    lines: 1,
  });
}
