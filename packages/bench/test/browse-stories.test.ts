// What only the built Storybook can show. Each story's own test runs in the `stories` project.
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { hasBrowser, launchOptions } from '@v/test-support/browser';
import { roomIn, serveStaticBench } from '@v/test-support/room';

const ROOM = 'fitting-room--fitting-room';
const INTRODUCTION = 'introduction--introduction';
const PATIENT = { timeout: 120_000 };

/** Runs in the page, and counts the WebGL contexts, buffers and textures that are alive. */
function watchWebGl() {
  const contexts = new Map();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind.startsWith('webgl') && !contexts.has(context)) contexts.set(context, new Set());
    return context;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const made = create.call(this);
      contexts.get(this)?.add(made);
      return made;
    };
    gl[`delete${kind}`] = function (made) {
      contexts.get(this)?.delete(made);
      remove.call(this, made);
    };
  }
  window.webGlUse = () => {
    const alive = [...contexts].filter(([context]) => !context.isContextLost());
    const objects = alive.reduce((sum, [, made]) => sum + made.size, 0);
    return { made: contexts.size, alive: alive.length, objects };
  };
}

/** Runs in the page. Software compiles a program as it first draws, so only `window.draws` lets it. */
function holdDraws() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['drawArrays', 'drawElements']) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (window.draws) draw.apply(this, args);
    };
  }
}

describe.skipIf(!hasBrowser)('the stories', () => {
  let bench, browser, page, frame;
  const faults = [];
  const story = (id) => frame.locator(`[data-story="${id}"][aria-busy=false]`);
  const letDraw = (draws) => frame.evaluate((on) => (window.draws = on), draws);
  const webGlUse = () => frame.evaluate(() => window.webGlUse());

  async function visit(id, { draws = false } = {}) {
    await letDraw(draws);
    await frame.evaluate(
      (storyId) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('selectStory', { storyId }),
      id,
    );
    await (id === ROOM ? roomIn(frame).settled() : story(id).waitFor());
  }

  beforeAll(async () => {
    bench = await serveStaticBench();
    browser = await chromium.launch(launchOptions);
    const context = await browser.newContext({
      viewport: { width: 1100, height: 640 },
      deviceScaleFactor: 0.4,
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    context.setDefaultTimeout(PATIENT.timeout);
    context.on('weberror', (error) => faults.push(error.error().message));
    await context.addInitScript(watchWebGl);
    await context.addInitScript(holdDraws);
    page = await context.newPage();
    await page.goto(`${bench.url}?path=/story/introduction--introduction`);
    frame = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
    await story('introduction--introduction').waitFor();
  });
  afterEach(() => letDraw(false));
  afterAll(async () => {
    await browser?.close();
    bench?.close();
  });

  test('the introduction leads to stories that exist, in one tab, with no WebGL leak', async () => {
    const { entries } = await (await fetch(`${bench.url}index.json`)).json();
    const links = await story(INTRODUCTION)
      .getByRole('link')
      .evaluateAll((all) => all.map(({ href }) => href.split('/story/')[1]));
    expect(links.length).toBeGreaterThan(4);
    expect(Object.keys(entries)).toEqual(expect.arrayContaining(links));

    const first = await webGlUse();
    await frame.getByRole('link', { name: 'Start with garment scores' }).click();
    await story('layering--garment-score-ordering').waitFor();
    expect(await webGlUse()).toMatchObject({ made: 1, alive: 1 });
    await visit(ROOM);
    expect(await webGlUse()).toMatchObject({ made: 2, alive: 2 });
    await visit(INTRODUCTION);
    expect(await webGlUse()).toEqual({ made: 2, alive: 1, objects: first.objects });
    expect(faults).toEqual([]);
  });

  test('the sidebar follows the theme', async () => {
    const lightness = () =>
      page.evaluate(() =>
        Number(
          /\d+/.exec(
            getComputedStyle(document.querySelector('.sidebar-item a, .sidebar-item')).color,
          ),
        ),
      );
    const setTheme = (theme) =>
      frame.evaluate(
        (globals) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals }),
        { theme },
      );
    expect(await lightness()).toBeLessThan(128);
    await setTheme('dark');
    await expect.poll(lightness, PATIENT).toBeGreaterThan(128);
    await setTheme('system');
  });

  test('a control reaches the snippet, the clipboard and the address; the opt-in never does', async () => {
    const id = 'censorship--uncensored-opt-in';
    await visit(id);
    await frame.getByRole('switch', { name: 'Uncensored' }).check();
    await frame.getByRole('radio', { name: 'Masculine' }).check();
    await page.waitForURL(/args=gender:male$/);
    await story(id).getByRole('button', { name: 'Copy' }).click();
    await expect
      .poll(() => frame.evaluate(() => navigator.clipboard.readText()), PATIENT)
      .toContain("gender: 'male', uncensored: true");
  });

  test('a clip plays', async () => {
    await visit('rig--idle', { draws: true });
    await frame.getByRole('combobox', { name: 'Clip' }).selectOption('Stride');
    await frame.getByRole('switch', { name: 'Play' }).check();
    const picture = story('rig--idle').locator('canvas[role=img]').last();
    const pixels = () => picture.evaluate((canvas) => canvas.toDataURL());
    const before = await pixels();
    await expect.poll(async () => (await pixels()) === before, PATIENT).toBe(false);
  });

  test('dragging one picture turns them all', async () => {
    const id = 'layering--tucking-into-boots';
    await visit(id, { draws: true });
    const pictures = story(id).locator('canvas[role=img]');
    const pixels = () => pictures.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    const before = await pixels();
    const { x, y, width, height } = await pictures.last().boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
    await page.mouse.down();
    await page.mouse.move(x + width / 4, y + height / 2);
    await page.mouse.up();
    await expect
      .poll(async () => (await pixels()).map((now, at) => now === before[at]), PATIENT)
      .toEqual([false, false]);
  });

  test('an address keeps a dotted value, and a bad value gives the initial one', async () => {
    async function open(address) {
      await page.goto(address);
      frame = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
    }
    const id = 'morph-rules--parent-types';
    await visit(id);
    await frame.getByRole('combobox', { name: 'The boots’ own type' }).selectOption('Boots.Low');
    await page.waitForURL(/itemType/);
    await open(page.url());
    expect(await story(id).getByRole('status').innerText()).toContain(
      'Boots.Low matches Boots.Low',
    );

    const other = 'morph-rules--boots-morph-the-trousers';
    await open(`${bench.url}?path=/story/${other}&args=value:abc`);
    expect(await story(other).getByRole('status').innerText()).toContain('Boots_high to 1 ');
  });
});
