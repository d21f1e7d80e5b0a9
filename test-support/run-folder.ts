import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the test files of one run a folder, `V_TEST_RUN`, for what only one of them need make. */
export function setup() {
  const folder = (process.env.V_TEST_RUN = mkdtempSync(join(tmpdir(), 'v-test-run-')));
  return () => rmSync(folder, { recursive: true, force: true });
}
