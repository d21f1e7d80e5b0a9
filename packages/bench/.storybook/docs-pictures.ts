// Takes the pictures in docs/images from the static bench. Run it from the repository's root,
// with the names of some pictures or none for all.
import { sampleModDir } from '@v/sample/node';
import { launchOptions } from '@v/test-support/browser';
import { roomIn, serveStaticBench } from '@v/test-support/room';
import { chromium, type Page } from 'playwright';
import { toHash } from '../src/room/address.js';
import { BLANK } from '../src/room/state.js';

/** In CSS pixels. Each picture has one and a half times as many. */
const SIZE = { width: 600, height: 450 };
const ROOM_SIZE = { width: 1100, height: 767 };

const STORIES: Record<string, string> = {
  see: 'body--feminine-and-masculine',
  refit: 'making--refit',
  support: 'making--support-keys',
  weights: 'making--skin-weights',
};

const jpeg = (name: string) => ({ path: `docs/images/${name}.jpg`, quality: 80 });

/** Leaves only a story's pictures on the page. */
const picturesOnly = (hasCaptions: boolean): string => `
  .pictures { position: fixed; z-index: 1; inset: 0; background: var(--v-panel) }
  .story figure { display: grid; grid-template-rows: 1fr auto }
  .story .view { height: auto !important }
  .story { container-type: normal !important }
  .story figcaption { display: ${hasCaptions ? 'grid' : 'none'} !important; font-size: 15px }
  html { overflow: hidden }`;

async function takeStory(page: Page, url: string, name: string): Promise<void> {
  await page.goto(url);
  await page.addStyleTag({ content: picturesOnly(name !== 'see') });
  await page.locator('[data-story][aria-busy=false]').waitFor();
  await page.screenshot(jpeg(name));
}

async function takeCheck(page: Page, roomUrl: string): Promise<void> {
  const room = roomIn(page);
  const wear = ['Items.draft_shirt_mustard', 'Items.Jacket', 'Items.Trousers'];
  await page.goto(roomUrl);
  await room.settled();
  await room.redrawn(async () => room.drop(await sampleModDir('draft')));
  const hash = toHash({ ...BLANK, wear, mode: 'heat', region: 'torso', side: 'back' });
  await room.redrawn(() => page.evaluate((to) => (location.hash = to), hash));
  await (await room.tab('Check')).locator('summary').first().waitFor();
  const { x, y, height } = (await page.locator('v-stage').boundingBox())!;
  await page.screenshot({ ...jpeg('check'), clip: { x, y, width: ROOM_SIZE.width - x, height } });
}

const named = process.argv.slice(2);
const bench = await serveStaticBench();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: SIZE,
    deviceScaleFactor: 1.5,
    colorScheme: 'dark',
  });
  page.setDefaultTimeout(150_000);
  for (const name of named.length > 0 ? named : [...Object.keys(STORIES), 'check']) {
    await page.setViewportSize(name === 'check' ? ROOM_SIZE : SIZE);
    if (name === 'check') await takeCheck(page, bench.roomUrl);
    else await takeStory(page, bench.storyUrl(STORIES[name]), name);
  }
} finally {
  await browser.close();
  bench.close();
}
