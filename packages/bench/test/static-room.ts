// The built Storybook, served below a sub-path, in a browser that is driven as a user would.
import { SAMPLE_OUTFIT } from '@v/sample';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { launchOptions } from '@v/test-support/browser';
import { roomIn, serveStaticBench } from '@v/test-support/room';
import { toHash } from '../src/room/address.js';
import { BLANK } from '../src/room/state.js';

export const PATIENT = { timeout: 120_000 };

const SIZE = { width: 1000, height: 600 };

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
    const context = (suite.context = await browser.newContext({ viewport: SIZE }));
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

  /** One page serves every test, and is put back as it was after each. */
  async function openRoom(state = {}) {
    const { page, bench } = suite;
    const room = roomIn(page);
    await page.goto(bench.roomUrl + toHash({ ...BLANK, wear: SAMPLE_OUTFIT, ...state }));
    await room.settled();
    await room.tab('Wardrobe');
    await room.tab('Layers');
    onTestFinished(async () => {
      await page.setViewportSize(SIZE);
      await room.tab('Files');
      const leftOver = page.getByRole('button', { name: /^(Remove |Dismiss)/ });
      for (let most = 20; (await leftOver.count()) > 0; most--) {
        expect(most, 'a source that will not go').toBeGreaterThan(0);
        await leftOver.first().click().then(room.settled);
      }
    });
    return { page, room };
  }

  return suite;
}
