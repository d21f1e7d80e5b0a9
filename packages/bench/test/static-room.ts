// The built Storybook, served below a sub-path, in a browser that is driven as a user would.
import { SAMPLE_OUTFIT } from '@v/sample';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchOptions } from '@v/test-support/browser';
import { roomIn, serveStaticBench } from '@v/test-support/room';
import { toHash } from '../src/room/address.js';
import { BLANK } from '../src/room/state.js';

export const PATIENT = { timeout: 120_000 };

const SIZE = { width: 1000, height: 600 };

/** Runs in the page. It does what leaving the story and coming back by a link does. */
async function replaceRoom(room, hash) {
  room.remove();
  // A room clears the address as it ends.
  await new Promise(requestAnimationFrame);
  history.replaceState(history.state, '', hash);
  const storyId = new URLSearchParams(location.search).get('id');
  window.__STORYBOOK_ADDONS_CHANNEL__.emit('forceRemount', { storyId });
}

/** Call it in a `describe`. Drawing in software is most of a test's time, so `draws: false` turns WebGL off. */
export function useStaticRoom({ draws = true } = {}) {
  const suite = { openRoom };
  let browser;
  /** Errors, failed requests and requests to anywhere else. */
  const faults = [];

  beforeAll(async () => {
    const bench = (suite.bench = await serveStaticBench());
    const args = [...launchOptions.args, ...(draws ? [] : ['--disable-3d-apis'])];
    browser = await chromium.launch({ ...launchOptions, args });
    const context = (suite.context = await browser.newContext({
      viewport: SIZE,
      deviceScaleFactor: 0.4,
    }));
    context.setDefaultTimeout(PATIENT.timeout);
    await context.route(
      ({ href }) => !href.startsWith(bench.url),
      (route) => (faults.push(route.request().url()), route.abort()),
    );
    context.on('response', (response) => response.ok() || faults.push(response.url()));
    context.on('weberror', (error) => faults.push(error.error().message));
    suite.page = await context.newPage();
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    suite.bench?.close();
  });

  /** Each test gets a new room, in a page that has loaded its code and the sample once. */
  async function openRoom(state = {}) {
    const { page, bench } = suite;
    const room = roomIn(page);
    const hash = toHash({ ...BLANK, wear: SAMPLE_OUTFIT, ...state });
    await page.setViewportSize(SIZE);
    if (await room.root.count()) await room.root.evaluate(replaceRoom, hash);
    else await page.goto(bench.roomUrl + hash);
    await room.settled();
    return { page, room };
  }

  return suite;
}
