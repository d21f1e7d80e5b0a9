// Needs the built command line. It builds the static Storybook itself.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { SAMPLE_OUTFIT } from '@v/sample';
import { chromium } from 'playwright';
import { launchOptions } from '@v/test-support/browser';
import { copiesOf, roomIn, serveStaticBench, startView } from '@v/test-support/room';
import { report } from './measure.js';

const RUNS = 7;
const VBODY = resolve('packages/cli/dist/vbody.cjs');
const CONTROLS = {
  'item on or off': '[role=option][aria-selected=true]',
  gender: '[name=Gender]:not(:checked)',
  fit: '[name=Fit]:not(:checked)',
};

/** In the page: from a click until the new figure is in the scene. The frame comes after that. */
async function timeClicks([selector, runs]) {
  const room = document.querySelector('v-fitting-room');
  const gl = room.querySelector('canvas').getContext('webgl2');
  let target;
  const times = [];
  for (let run = 0; run < runs + 2; run++) {
    // An item is clicked twice in a row; a radio button gives way to its neighbour.
    if (target?.role !== 'option') target = room.querySelector(selector);
    const before = room.dataset.revision;
    const applied = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (room.ariaBusy === 'true' || room.dataset.revision === before) return;
        observer.disconnect();
        done(performance.now());
      });
      observer.observe(room, { attributes: true });
    });
    const start = performance.now();
    target.click();
    times.push((await applied) - start);
    // Reading a pixel waits for the frame, which would otherwise slow the next run.
    await new Promise(requestAnimationFrame);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((done) => setTimeout(done, 150));
  }
  // The first two load the parts.
  return times.slice(2).sort((a, b) => a - b)[runs >> 1];
}

function timeTyping(text) {
  const input = document.querySelector('[type=search]');
  const start = performance.now();
  input.value = text;
  input.dispatchEvent(new Event('input'));
  return Promise.resolve().then(() => (document.body.offsetHeight, performance.now() - start));
}

/** From an empty browser cache to a dressed V. */
async function timeOpening(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
  page.setDefaultTimeout(120_000);
  const start = performance.now();
  await page.goto(url);
  await roomIn(page).settled();
  const took = performance.now() - start;
  await page.close();
  return took;
}

/** The least of three turns each. `vbody view` is started afresh, so that it has nothing loaded. */
async function compareOpenings(browser, staticUrl) {
  const [ours, peer] = [[], []];
  for (let run = 0; run < 3; run++) {
    const fresh = await startView(VBODY);
    ours.push(await timeOpening(browser, staticUrl));
    peer.push(await timeOpening(browser, fresh.url).finally(fresh.stop));
  }
  report({
    name: 'static bench: open to a dressed V',
    ours: Math.min(...ours),
    peer: Math.min(...peer),
    peerName: 'vbody view',
    bar: 1.2,
  });
}

const folder = mkdtempSync(join(tmpdir(), 'v-bench-'));
const tweaks = join(folder, 'r6/tweaks/items.yaml');
mkdirSync(join(folder, 'r6/tweaks'), { recursive: true });
writeFileSync(tweaks, copiesOf(SAMPLE_OUTFIT[0], ['Items.Copy']));
const bench = await serveStaticBench();
const view = await startView(VBODY, '--mod', folder);
const browser = await chromium.launch(launchOptions);
try {
  await compareOpenings(browser, bench.roomUrl);
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
  page.setDefaultTimeout(120_000);
  const room = roomIn(page);
  for (const [where, url] of [
    ['static bench', bench.roomUrl],
    ['vbody view', view.url],
  ]) {
    await page.goto(url);
    await room.settled();
    for (const [control, selector] of Object.entries(CONTROLS)) {
      const ours = await page.evaluate(timeClicks, [selector, RUNS]);
      report({ name: `${where}: ${control} to scene, median`, ours, bar: 35 });
    }
  }

  const saves = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await room.redrawn(() =>
      writeFileSync(tweaks, copiesOf(SAMPLE_OUTFIT[run % 2], ['Items.Copy'])),
    );
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    saves.push(performance.now() - start);
  }
  report({
    name: 'vbody view: saved tweak to redrawn, worst',
    ours: Math.max(...saves),
    bar: 1000,
  });

  const records = Array.from({ length: 20_000 }, (_, at) => `Items.Coat${at}`);
  await room.redrawn(() =>
    writeFileSync(tweaks, copiesOf(SAMPLE_OUTFIT[0], ['Items.Copy', ...records])),
  );
  const keys = [];
  for (const text of ['c', 'co', 'coat', 'coat 1', 'coat 12', '']) {
    keys.push(await page.evaluate(timeTyping, text));
  }
  report({ name: 'search of 20,000 items, slowest key', ours: Math.max(...keys), bar: 35 });
} finally {
  await browser.close();
  await view.stop();
  bench.close();
  rmSync(folder, { recursive: true });
}
