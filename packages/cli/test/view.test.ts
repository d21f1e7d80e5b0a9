import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createWireReader, toWire } from '@v/bench/wire';
import { depotHash } from '@v/formats';
import { openGame } from '@v/resolver/node';
import { SAMPLE_OUTFIT } from '@v/sample';
import { sampleGameDir } from '@v/sample/node';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { hasBrowser, launchOptions } from '@v/test-support/browser';
import { copiesOf, roomIn, startView } from '@v/test-support/room';
import { tempFolder } from '@v/test-support/temp';
import { vbody, vbodyBin } from '@v/test-support/vbody';

describe('the host', () => {
  let view, url;
  beforeAll(async () => {
    view = await startView(vbodyBin);
    url = new URL(view.url);
  });
  afterAll(() => view?.stop());

  /** Sends the path as it is written, which `fetch` would tidy. */
  async function status(path, headers = {}) {
    const sent = request({ host: url.hostname, port: url.port, path, headers }).end();
    const [response] = await once(sent, 'response');
    return response.resume().statusCode;
  }

  function connect(path, options) {
    const socket = new WebSocket(`ws://${url.host}${path}`, options);
    socket.binaryType = 'arraybuffer';
    onTestFinished(() => socket.terminate());
    return once(socket, 'open').then(() => socket);
  }

  test('serves its page on loopback, for its own token, host and origin only', async () => {
    expect(url.hostname).toBe('127.0.0.1');
    expect(await status(url.pathname)).toBe(200);
    expect(await status('/')).toBe(403);
    expect(await status(`/${'0'.repeat(32)}/`)).toBe(403);
    expect(await status(url.pathname, { host: `other.invalid:${url.port}` })).toBe(403);
    expect(await status(url.pathname, { origin: 'http://other.invalid' })).toBe(403);
    expect(await status(url.pathname, { origin: 'null' })).toBe(403);
  });

  test('opens its engine on the same terms', async () => {
    const [engine, { origin }] = [`${url.pathname}engine`, url];
    await expect(connect('/engine', { origin })).rejects.toThrow('403');
    await expect(connect(engine, {})).rejects.toThrow('403');
    await expect(connect(engine, { origin: 'http://other.invalid' })).rejects.toThrow('403');
    await expect(connect(engine, { origin, headers: { host: 'other.invalid' } })).rejects.toThrow(
      '403',
    );
    await connect(engine, { origin });
  });

  test("serves no file but the room's own, by address or through the engine", async () => {
    const file = join(tempFolder({ 'diary.mesh': 'private words' }), 'diary.mesh');
    for (const path of ['../vbody.cjs', '..%2Fvbody.cjs', encodeURI(file)]) {
      expect(await status(url.pathname + path)).toBe(404);
    }
    const socket = await connect(`${url.pathname}engine`, { origin: url.origin });
    const read = createWireReader();
    const replies = [];
    socket.on('message', (data) => replies.push(read(data)));
    socket.send(toWire({ id: 1, method: 'explain', args: [{}, file] }));
    socket.send(toWire({ id: 2, method: 'constructor', args: [] }));
    await expect.poll(() => replies.filter(({ id }) => id).length, { timeout: 60_000 }).toBe(2);
    expect(replies.find(({ id }) => id === 2).type).toBe('failure');
    expect(JSON.stringify(replies.find(({ id }) => id === 1))).toMatch(
      /no archive|not exist|not in|unknown|no record/i,
    );
  });

  test('drops a connection that sends nonsense, and goes on serving', async () => {
    const socket = await connect(`${url.pathname}engine`, { origin: url.origin });
    socket.send('nonsense');
    await once(socket, 'close');
    expect(await status(url.pathname)).toBe(200);
  });

  test('a wrong flag, file or port ends the command with one line', () => {
    const broken = join(tempFolder({ 'broken.mesh': 'CR2W' }), 'broken.mesh');
    for (const [args, cause] of [
      [['--wear', 'Items.Nothing'], 'Items.Nothing'],
      [[broken], 'broken.mesh'],
      [['--port', url.port], 'is in use'],
    ]) {
      const run = vbody('view', '--no-open', ...args);
      expect([run.status, run.stderr.trim().split('\n').length]).toEqual([2, 1]);
      expect(run.stderr).toContain(cause);
    }
  });
});

describe.skipIf(!hasBrowser)('editing files under vbody view', () => {
  let browser;
  beforeAll(async () => void (browser = await chromium.launch(launchOptions)));
  afterAll(() => browser?.close());

  const open = (...args) => openPage(args, true);
  /** Drawing in software is most of a test's time. */
  const openUndrawn = (...args) => openPage(args, false);

  async function openPage(args, draws) {
    const view = await startView(vbodyBin, ...args);
    const page = await browser.newPage({
      viewport: { width: 1100, height: 640 },
      deviceScaleFactor: 0.4,
    });
    page.setDefaultTimeout(60_000);
    onTestFinished(() => Promise.all([page.close(), view.stop()]));
    if (!draws) await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
    await page.goto(view.url);
    const room = roomIn(page);
    await room.settled();
    return { page, room, view };
  }

  /** The mesh of a sample item. */
  async function meshOf(record) {
    const game = await openGame({ game: await sampleGameDir() });
    const { parts } = await game.plan({ wear: [record] });
    const { geometry } = parts.find(({ owner }) => owner === record);
    const bytes = await game.install.depot.find(depotHash(geometry)).read();
    return { path: geometry.replaceAll('\\', '/'), bytes };
  }

  test('a saved mesh is redrawn, and half of one keeps the last good one', async () => {
    const [first, second] = [await meshOf(SAMPLE_OUTFIT[0]), await meshOf(SAMPLE_OUTFIT[2])];
    const project = tempFolder({ [`source/archive/${first.path}`]: first.bytes });
    const file = join(project, 'source/archive', first.path);
    const { page, room } = await open('--mod', project, '--wear', SAMPLE_OUTFIT[0]);
    const before = await room.picture();

    writeFileSync(file, second.bytes.subarray(0, second.bytes.length >> 1));
    const note = await page.getByRole('alert').textContent();
    expect(note).toContain('last good files');
    expect(note).toContain(first.path.split('/').at(-1));
    expect((await room.picture()).equals(before)).toBe(true);

    await room.redrawn(() => writeFileSync(file, second.bytes));
    expect(await page.getByRole('alert').count()).toBe(0);
    expect((await room.picture()).equals(before)).toBe(false);
  });

  test('a saved tweak file is redrawn, and a stopped host says so', async () => {
    const mod = tempFolder({ 'r6/tweaks/a.yaml': copiesOf(SAMPLE_OUTFIT[0], ['Items.Copy']) });
    const file = join(mod, 'r6/tweaks/a.yaml');
    const { page, room, view } = await open('--mod', mod, '--wear', 'Items.Copy');
    const before = await room.picture();

    for (const half of ['', readFileSync(file, 'utf8').slice(0, -3)]) {
      writeFileSync(file, half);
      await page
        .getByRole('alert')
        .filter({ hasText: half ? 'a.yaml' : 'Items.Copy' })
        .waitFor();
      expect((await room.picture()).equals(before)).toBe(true);
    }

    writeFileSync(join(mod, 'next'), copiesOf(SAMPLE_OUTFIT[2], ['Items.Copy']));
    await room.redrawn(() => renameSync(join(mod, 'next'), file));
    expect(await room.wearing().textContent()).toContain('Legs');
    expect((await room.picture()).equals(before)).toBe(false);

    await view.stop();
    await page.getByRole('alert').filter({ hasText: 'has stopped' }).waitFor();
  });

  test('a broken file keeps its banner and its clothes, and a replaced folder is still followed', async () => {
    const good = copiesOf(SAMPLE_OUTFIT[1], ['Items.Red', 'Items.Blue']);
    const top = tempFolder({ 'mods/coat/r6/tweaks/a.yaml': good });
    const file = join(top, 'mods/coat/r6/tweaks/a.yaml');
    const { page, room } = await openUndrawn(
      '--mod',
      join(top, 'mods/coat'),
      '--wear',
      'Items.Red',
    );
    const badge = page.getByRole('tab', { name: 'Check' }).locator('[data-tone=error]');
    const errors = await badge.allInnerTexts();

    writeFileSync(file, `${good}\t$base: [`);
    await page.getByRole('alert').filter({ hasText: 'a.yaml' }).waitFor();
    await room.redrawn(() => page.getByTitle('Items.Blue').click());
    expect(await room.messages()).toMatch(/last good files.*a\.yaml.*line/s);
    expect(await page.getByRole('list', { name: 'Clothes' }).innerText()).toContain('Items.Blue');
    expect([errors, await badge.allInnerTexts()]).toEqual([[], ['1']]);

    renameSync(join(top, 'mods'), join(top, 'old'));
    cpSync(join(top, 'old'), join(top, 'mods'), { recursive: true });
    for (const record of ['Items.Green', 'Items.Gold']) {
      writeFileSync(file, good + copiesOf(SAMPLE_OUTFIT[1], [record]));
      await page.getByTitle(record).waitFor();
    }
    await room.settled();
    expect([await room.messages(), await badge.count()]).toEqual(['', 0]);
  });

  test('a picked project opens, however much art it holds, and the theme lasts', async () => {
    const project = tempFolder({
      'source/resources/r6/tweaks/a.yaml': copiesOf(SAMPLE_OUTFIT[1], ['Items.Picked']),
      'source/raw/coat.blend': '',
    });
    truncateSync(join(project, 'source/raw/coat.blend'), 2 ** 30 + 1);
    const { page, room } = await openUndrawn();
    await room.tab('Files');
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Folder…' }).click();
    await room.redrawn(async () => (await chooser).setFiles(project));
    expect(await room.wearing().innerText()).toContain('Items.Picked');

    await page.getByRole('button', { name: 'Dark theme' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Light theme' }).waitFor();
  });
});
