// Every story of the built Storybook, one after another in one tab.
import * as bodyPlan from '@v/body-plan';
import * as write from '@v/formats/write';
import * as resolver from '@v/resolver';
import * as rig from '@v/rig';
import * as sample from '@v/sample';
import { chromium } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasBrowser, launchOptions } from '@v/test-support/browser';
import { roomIn, serveStaticBench } from '@v/test-support/room';

const ROOM = 'fitting-room--fitting-room';
const WHOLE_TOUR_MS = 900_000;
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

/** Runs a snippet with only what it imports, and gives what it prints. Node has no viewer. */
async function runSnippet(code, modules) {
  const lines = [];
  const body = code
    .replace(/^.*(createViewer|viewer\.|document\.).*$/gm, '')
    .replace(/^import (.*) from ('.*');/gm, 'const $1 = modules[$2];');
  const AsyncFunction = runSnippet.constructor;
  const log = (...values) => lines.push(values.map(String).join(' '));
  await new AsyncFunction('modules', 'console', body)(modules, { log });
  return lines;
}

describe.skipIf(!hasBrowser)('the stories', () => {
  let bench, browser, page, frame;
  const faults = [];
  const snippets = new Map();
  const story = (id) => frame.locator(`[data-story="${id}"][aria-busy=false]`);
  const webGlUse = () => frame.evaluate(() => window.webGlUse());

  async function visit(id) {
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
    page = await context.newPage();
    await page.goto(`${bench.url}?path=/story/introduction--introduction`);
    frame = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
    await story('introduction--introduction').waitFor();
  });
  afterAll(async () => {
    await browser?.close();
    bench?.close();
  });

  test('all open in one tab, and leak no WebGL context', { timeout: WHOLE_TOUR_MS }, async () => {
    const { entries } = await (await fetch(`${bench.url}index.json`)).json();
    const ids = Object.keys(entries).filter((id) => id !== ROOM);
    for (const name of [
      'garment-score-ordering',
      'morph-magnitude-wins',
      'censor-twins',
      'feet-states',
    ]) {
      expect(ids.join()).toContain(name);
    }
    const first = await webGlUse();
    for (const id of ids) {
      await visit(id);
      expect(await story(id).getByRole('alert').allInnerTexts(), id).toEqual([]);
      expect(await story(id).getByRole('table').count(), id).toBeGreaterThan(0);
      expect(await webGlUse(), id).toMatchObject({ made: 1, alive: 1 });
      snippets.set(id, await story(id).locator('pre').innerText());
    }
    await visit(ROOM);
    expect(await webGlUse()).toMatchObject({ made: 2, alive: 2 });
    await visit(ids[0]);
    expect(await webGlUse()).toEqual({ made: 2, alive: 1, objects: first.objects });
    expect(faults).toEqual([]);
  });

  test('their snippets run, and print what their comments say', async () => {
    const install = sample.sampleInstall();
    const modules = {
      '@v/body-plan': bodyPlan,
      '@v/formats/write': write,
      '@v/resolver': resolver,
      '@v/rig': rig,
      '@v/sample': { ...sample, sampleInstall: () => install },
    };
    expect(snippets.size).toBeGreaterThan(0);
    for (const [id, code] of snippets) {
      const promised = Array.from(
        code.matchAll(/^console\.log\(.*\);\s\/\/ ?(.*)$/gm),
        ([, text]) => text,
      );
      expect(await runSnippet(code, modules), id).toEqual(promised);
    }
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
    await visit('rig--idle');
    await frame.getByRole('combobox', { name: 'Clip' }).selectOption('Stride');
    await frame.getByRole('switch', { name: 'Play' }).check();
    const picture = story('rig--idle').locator('canvas[role=img]').last();
    const pixels = () => picture.evaluate((canvas) => canvas.toDataURL());
    const before = await pixels();
    await expect.poll(async () => (await pixels()) === before, PATIENT).toBe(false);
  });

  test('dragging one picture turns them all', async () => {
    const id = 'layering--tucking-into-boots';
    await visit(id);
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
});
