import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sampleMod } from '@v/sample';
import { setup as makeRunFolder } from './run-folder.js';
import { tempFolder } from './temp.js';

const SUB_PATH = '/some/sub path/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Serves a folder below a sub-path, as a project's web page would be. */
export async function serveFolder(folder) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname);
    const name = path.slice(SUB_PATH.length) || 'index.html';
    const body = path.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => {}));
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body || '');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = new URL(SUB_PATH, `http://127.0.0.1:${server.address().port}`).href;
  return {
    url,
    storyUrl: (id) => `${url}iframe.html?id=${id}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function buildStorybook(folder) {
  const cwd = resolve('packages/bench');
  const storybook = join(cwd, 'node_modules/storybook');
  const { bin } = JSON.parse(readFileSync(join(storybook, 'package.json'), 'utf8'));
  const args = [join(storybook, bin.storybook ?? bin), 'build', '--quiet', '-o', folder];
  // A test runner's own settings would make it a test build.
  const env = { ...process.env, NODE_ENV: 'production', VITEST: undefined, MODE: undefined };
  await promisify(execFile)(process.execPath, args, { cwd, env }).catch(({ stdout, stderr }) => {
    throw new Error(`Storybook did not build: ${stdout}${stderr}`);
  });
}

/** Serves the static Storybook. The first test file of a run to ask builds it, and the rest wait. */
export async function serveStaticBench() {
  if (!process.env.V_TEST_RUN) process.once('exit', makeRunFolder());
  const folder = join(process.env.V_TEST_RUN, 'storybook');
  const outcome = `${folder}.txt`;
  if (mkdirSync(folder, { recursive: true })) {
    writeFileSync(outcome, await buildStorybook(folder).then(() => '', String));
  }
  while (!existsSync(outcome)) await setTimeout(250);
  const failure = readFileSync(outcome, 'utf8');
  if (failure) throw new Error(failure);
  const server = await serveFolder(folder);
  return { ...server, roomUrl: server.storyUrl('fitting-room--fitting-room') };
}

/** Starts `vbody view`, and gives the address that it prints. */
export async function startView(bin, ...args) {
  const child = spawn(process.execPath, [bin, 'view', '--no-open', ...args]);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const exit = once(child, 'close');
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    child.stdout.resume();
    if (url) return { url, stop: () => (child.kill(), exit) };
  }
  await exit;
  throw new Error(`vbody view did not start: ${stderr}`);
}

/** A Playwright page or frame that shows the fitting room. */
export function roomIn(page) {
  const root = page.locator('v-fitting-room');
  const revision = async () => Number(await root.getAttribute('data-revision'));
  const settled = () =>
    page.locator('v-fitting-room[aria-busy=false]:not([data-revision="0"])').waitFor();
  return {
    root,
    settled,
    revision,
    /** Does something, then waits until V has been dressed anew. */
    async redrawn(action) {
      const before = await revision();
      await action();
      await page.locator(`v-fitting-room:not([data-revision="${before}"])`).waitFor();
      await settled();
    },
    async tab(name) {
      await page.getByRole('tab', { name }).click();
      await settled();
      return page.getByRole('tabpanel', { name });
    },
    wearing: () => page.getByRole('list', { name: 'Wearing' }),
    /** The text of the banners over the picture. */
    messages: () => page.locator('.messages').innerText(),
    /** The canvas alone, without what floats over it. */
    picture: () => page.locator('v-stage canvas').screenshot({ style: '.messages { opacity: 0 }' }),
    /** Drags files and folders in from the desktop, through the browser's own input. */
    async drop(...files) {
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
      }
    },
    async download(button) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: button }).click(),
      ]);
      return readFile(await download.path());
    },
  };
}

/** A tweak file of copies of `base`. They have no label, so they are listed by record name. */
export const copiesOf = (base, records) =>
  records
    .map((record) => `${JSON.stringify(record)}:\n  $base: ${base}\n  displayName: "none"\n`)
    .join('');

/** One of the sample's mods as a packed folder of its name, with `more` files in it. */
export function sampleModFolder(name, more = {}) {
  const files = [...sampleMod(name), ...Object.entries(more)];
  return join(
    tempFolder(Object.fromEntries(files.map(([path, bytes]) => [`${name}/${path}`, bytes]))),
    name,
  );
}
