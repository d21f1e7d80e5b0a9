// Versions and publishes a copy of the workspace, so that the checkout stays as it is.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listPackages, listPublished, readManifest, root } from '../workspace.js';
import { createProject } from './project.js';

function copyWorkspace(registry) {
  const copy = createProject('workspace', {
    'package.json': '{"name": "workspace", "private": true}',
    '.npmrc': registry.npmrc,
  });
  const files = listPackages().flatMap(({ name, manifest }) =>
    ['README.md', 'LICENSE', ...(manifest.files ?? [])].map((file) => `packages/${name}/${file}`),
  );
  for (const file of ['pnpm-workspace.yaml', '.changeset', 'test-support/package.json', ...files]) {
    if (existsSync(join(root, file)))
      cpSync(join(root, file), join(copy.cwd, file), { recursive: true });
  }
  for (const { name, manifest } of listPackages()) {
    // It outranks every other setting, so no publish can go elsewhere.
    const publishConfig = { ...manifest.publishConfig, registry: registry.url };
    copy.write(`packages/${name}/package.json`, JSON.stringify({ ...manifest, publishConfig }));
  }
  return copy;
}

/** `vbody` bundles the libraries and the room, so their fixes reach its users only in a new version. */
async function checkVersioning(copy) {
  const cliVersion = () => readManifest(join(copy.cwd, 'packages/cli')).version;
  const release = async (name) => {
    copy.write('.changeset/a-fix.md', `---\n'${name}': patch\n---\n\nA fix.\n`);
    await copy.run('changeset version');
  };
  // The first round also takes the pending changesets, and fails on one that is malformed.
  await release('@v/cli');
  for (const name of ['@v/fit', '@v/bench']) {
    const before = cliVersion();
    await release(name);
    assert.notEqual(cliVersion(), before, `A fix to ${name} must bump @v/cli.`);
  }
}

/** Asks this version of pnpm whether it understands the workflow's setting. */
async function checkProvenance(copy) {
  const workflow = readFileSync(join(root, '.github/workflows/release.yml'), 'utf8');
  const [, name, value] = /^ +(\w+_PROVENANCE): (\w+)/m.exec(workflow);
  const setting = await copy.run('pnpm config get provenance', { [name]: value });
  assert.equal(setting.trim(), 'true', `pnpm ignores ${name}.`);
}

export async function publishTo(registry) {
  const copy = copyWorkspace(registry);
  await checkVersioning(copy);
  await checkProvenance(copy);
  await copy.run(`pnpm publish --recursive --no-git-checks --registry ${registry.url}`);
  const published = listPublished().map(({ manifest }) => manifest.name);
  assert.deepEqual(registry.names(), published.sort());
}
