// Uses the packages as a stranger would: packed, installed outside the checkout, and from git.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listPackages, readManifest, root, run } from './workspace.js';

const scratch = mkdtempSync(join(tmpdir(), 'vbody-release-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const { devDependencies } = readManifest(root);
// pnpm's settings for the workspace must not reach the stranger's npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_user_agent|execpath|lifecycle|package)|NODE_PATH)/.test(name),
  ),
);

function emptyProject(name, files = {}) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  for (const [file, text] of Object.entries({ 'package.json': '{"type": "module"}', ...files })) {
    writeFileSync(join(cwd, file), text);
  }
  return { cwd, run: (command) => run(command, { cwd, env }) };
}

function checkVbody(project) {
  const vbody = (args) => project.run(`npx --no-install vbody ${args}`);
  assert.ok(JSON.parse(vbody('plan --json')).parts.length > 0);
  vbody('export -o v.glb');
  assert.equal(readFileSync(join(project.cwd, 'v.glb'), 'latin1').slice(0, 4), 'glTF');
}

function pack({ name, folder, manifest }) {
  const tarball = `"${join(scratch, `${name}.tgz`)}"`;
  run(`pnpm pack --out ${tarball}`, { cwd: folder });
  run(`publint run ${tarball} --strict`);
  if (manifest.exports?.['.']?.types) run(`attw ${tarball} --profile esm-only`);
  return tarball;
}

const tarballs = listPackages()
  .filter(({ manifest }) => !manifest.private)
  .map(pack);
console.log(`ok: publint and attw accept ${tarballs.length} tarballs`);

const app = emptyProject('app', {
  'index.html': '<script type="module" src="main.js"></script>',
  // Without the preload polyfill, which needs a page, Node can run what Vite built.
  'vite.config.js': 'export default { build: { modulePreload: false } };',
  'main.js': `import { garmentScore } from '@v/body-plan';
    console.log(garmentScore('t0_000_pma_base__full', ['PlayerBodyPart']));`,
  'libraries.js': `import { decompress } from '@v/formats/kraken';
    import { createVObject } from '@v/renderer';
    import { openGame } from '@v/resolver/node';
    import { buildFigure } from '@v/rig';
    import { sampleGameDir } from '@v/sample/node';
    const game = await openGame({ game: await sampleGameDir(), decompress });
    const plan = await game.plan();
    const v = createVObject();
    await v.update(buildFigure(plan, await game.load(plan)));
    console.log(v.object.children.length > 0);`,
});
app.run(`npm install --no-audit ${tarballs.join(' ')} ooz-wasm@2 vite@${devDependencies.vite}`);
assert.equal(app.run('node main.js').trim(), '-1970');
assert.equal(app.run('node libraries.js').trim(), 'true');
app.run('npx --no-install vite build');
const [bundle] = readdirSync(join(app.cwd, 'dist/assets'));
assert.equal(app.run(`node dist/assets/${bundle}`).trim(), '-1970');
checkVbody(app);
console.log('ok: the tarballs work from Node, from Vite and as vbody');

const fromGit = emptyProject('git');
fromGit.run(`npm install --no-audit "git+${pathToFileURL(root).href}"`);
checkVbody(fromGit);
console.log('ok: the last commit installs from git');
