import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { tempFolder } from '@v/test-support/temp';

test.each([
  ["import '@v/formats';", { '@v/formats': '*' }, ''],
  ["import '@v/resolver';", { '@v/resolver': '*' }, 'rig may not depend on @v/resolver'],
  ["import type { A } from '@v/resolver';", {}, 'may not import @v/resolver'],
  ["import type { A } from '../../resolver/src/a.js';", {}, 'may not import ../../resolver'],
  ["import 'node:fs';", {}, 'rig/index reaches node:fs'],
  ["import 'three';", { three: '*' }, 'rig/index reaches three'],
])('the boundary check on %s', (source, dependencies, fault) => {
  const exports = { '.': { '@v/source': './src/index.ts' } };
  const root = tempFolder({
    'packages/rig/package.json': JSON.stringify({ dependencies, exports }),
    'packages/rig/src/index.ts': source,
  });
  const run = spawnSync(process.execPath, ['scripts/check-boundaries.js', root], {
    encoding: 'utf8',
  });
  expect(run.stderr).toContain(fault);
  expect(run.status).toBe(fault ? 1 : 0);
});
