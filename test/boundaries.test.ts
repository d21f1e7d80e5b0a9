import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { tempFolder } from '@v/test-support/temp';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

function expectFault(fault, name, dependencies, files) {
  const exports = { '.': { '@v/source': './src/index.ts' } };
  const root = tempFolder({
    [`packages/${name}/package.json`]: JSON.stringify({ dependencies, exports }),
    [`packages/${name}/src/index.ts`]: '',
    ...files,
  });
  const run = node('scripts/check-boundaries.js', root);
  expect(run.stderr).toContain(fault);
  expect(run.status).toBe(fault ? 1 : 0);
}

test.each([
  ['rig', "import '@v/formats';", { '@v/formats': '*' }, ''],
  ['rig', "import '@v/resolver';", { '@v/resolver': '*' }, 'rig may not depend on @v/resolver'],
  ['rig', "import type { A } from '@v/resolver';", {}, 'may not import @v/resolver'],
  ['rig', "import type { A } from '../../resolver/src/a.js';", {}, 'may not import ../../resolver'],
  ['rig', "import 'node:fs';", {}, 'rig/index reaches node:fs'],
  ['rig', "import 'three';", { three: '*' }, 'rig/index reaches three'],
  ['fit', "import '@v/formats';", { '@v/formats': '*' }, 'fit may not depend on @v/formats'],
  ['workshop', "import '@v/renderer/bake';", { '@v/renderer': '*' }, 'may not import @v/renderer'],
])('the boundary check on %s with %s', (name, source, dependencies, fault) => {
  expectFault(fault, name, dependencies, { [`packages/${name}/src/index.ts`]: source });
});

test.each([
  ['packages/rig/test/a.ts', './builders.js', ''],
  ['packages/rig/test/a.ts', '../../fit/test/builders.js', 'reaches into packages/fit/test/'],
  ['test/a.ts', '../packages/rig/test/builders.js', 'reaches into packages/rig/test/'],
])('the boundary check on %s with %s', (file, specifier, fault) => {
  expectFault(fault, 'rig', {}, { [file]: `import '${specifier}';` });
});

test('the linter refuses a circle of imports', () => {
  const folder = tempFolder({
    'a.ts': "import { b } from './b.js';\nexport const a = () => b;",
    'b.ts': "import { a } from './a.js';\nexport const b = () => a;",
  });
  const run = node('node_modules/oxlint/bin/oxlint', '-c', '.oxlintrc.json', folder);
  expect(run.stdout).toContain('no-cycle');
  expect(run.status).toBe(1);
});
