// Uses the packages as a stranger would: published, installed outside the checkout, and from git.
// The registry is this process's own, on loopback. Nothing is published anywhere else.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasBrowser } from '@v/test-support/browser';
import { codeBlocks, installedBy, printedBy } from '@v/test-support/pages';
import { LICENSES_FILE } from './licenses/license-texts.js';
import { checkTypes } from './release/note-types.js';
import { compileStrictly, createProject, scratch } from './release/project.js';
import { publishTo } from './release/publish.js';
import { startRegistry } from './release/registry.js';
import { checkViewer } from './release/viewer.js';
import { listPublished, readManifest, root, run } from './workspace.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const readmes = [root, ...listPublished().map(({ folder }) => folder)].map((folder) =>
  read(folder, 'README.md'),
);
const { peerDependencies, devDependencies } = readManifest(join(root, 'packages/renderer'));
const [oldestThree] = /\d+\.\d+/.exec(peerDependencies.three);

async function step(title, work) {
  await work();
  console.log(`ok: ${title} (${Math.round(process.uptime())} s)`);
}

async function lintTarballs() {
  const folder = join(scratch, 'tarballs');
  await run(`node scripts/pack.js "${folder}"`);
  assert.equal(readdirSync(folder).length, listPublished().length);
  for (const { name, manifest } of listPublished()) {
    const tarball = `"${join(folder, `v-${name}.tgz`)}"`;
    await run(`publint run ${tarball} --strict`);
    if (manifest.exports) await run(`attw ${tarball} --profile esm-only`);
  }
}

/** Installs what the packages' READMEs say to, with the oldest three.js that is allowed. */
function install(app) {
  const names = new Set(readmes.slice(1).flatMap(installedBy));
  // Old types of three.js clash with today's lib.dom, whatever imports them.
  const versions = { three: oldestThree, '@types/three': devDependencies['@types/three'] };
  const wanted = [...names].map((name) => `${name}@${versions[name] ?? 'latest'}`);
  return app.run(`npm install --no-audit ${wanted.join(' ')} @types/node@20`);
}

async function runExamples(app) {
  for (const code of readmes.flatMap((text) => codeBlocks(text, 'js'))) {
    app.write('example.js', code);
    const output = await app.run('node example.js');
    for (const printed of printedBy(code)) assert.ok(output.includes(printed), code);
  }
}

const vbody = (project, args) => project.run(`npx --no-install vbody ${args}`);

async function checkVbody(project) {
  assert.ok(JSON.parse(await vbody(project, 'plan --json')).parts.length > 0);
  await vbody(project, 'export -o v.glb');
  assert.equal(read(project.cwd, 'v.glb').slice(0, 4), 'glTF');
}

async function checkRefit(app) {
  await vbody(app, 'refit playsuit --to curvy_body --game sample -o add-on');
  const archive = 'add-on/archive/pc/mod/playsuit_curvy.archive';
  assert.ok(existsSync(join(app.cwd, archive)));
  assert.equal(JSON.parse(await vbody(app, `inspect ${archive} --json`)).kind, 'archive');
}

function checkLicenses(app) {
  const dist = join(app.cwd, 'node_modules/@v/cli/dist');
  for (const name of ['commander', 'three', 'ooz-wasm', 'libarchive 3', 'texture2ddecoder']) {
    assert.ok(read(dist, LICENSES_FILE).includes(`\n${name}`), `No licence of ${name}.`);
  }
  assert.match(read(dist, 'room', LICENSES_FILE), /SIL OPEN FONT LICENSE/);
}

async function fromRegistry() {
  const registry = await startRegistry();
  const app = createProject('app', { '.npmrc': registry.npmrc });
  await step('a library fix bumps vbody, and the public packages publish', () =>
    publishTo(registry),
  );
  await step("the READMEs' install lines work", () => install(app));
  await step("the READMEs' examples run", () => runExamples(app));
  await step('vbody plans, exports and refits, and ships its licences', async () => {
    checkLicenses(app);
    await checkVbody(app);
    await checkRefit(app);
  });
  await step("body-plan's examples are strict TypeScript as they stand", async () => {
    for (const code of codeBlocks(read(root, 'packages/body-plan/README.md'), 'js'))
      await compileStrictly(app, code);
  });
  await step('strict TypeScript gets every note code, as a closed union', () => checkTypes(app));
  if (hasBrowser) await step(`three ${oldestThree} draws V in a Vite app`, () => checkViewer(app));
  else if (process.env.V_NO_SKIPS) throw new Error('V_NO_SKIPS forbids skipping the browser.');
  else console.warn('*** SKIPPING the Vite app: no Chrome, Chromium or Edge found ***');
}

async function fromFiles() {
  await step('publint and attw accept the tarballs', lintTarballs);
  await step('the last commit installs from git', async () => {
    const project = createProject('git');
    await project.run(`npm install --no-audit "git+${pathToFileURL(root).href}"`);
    await checkVbody(project);
  });
}

// Both run to their end, so that a failure leaves no process behind.
for (const { reason } of await Promise.allSettled([fromRegistry(), fromFiles()])) {
  if (!reason) continue;
  console.error(reason);
  process.exitCode = 1;
}
