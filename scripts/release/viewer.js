// Draws V in a page that Vite built from the installed packages, with no settings.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { launchOptions } from '@v/test-support/browser';

const PAGE = `<canvas style="width: 160px; height: 240px"></canvas>
<script type="module">
  import { createViewer } from '@v/renderer';
  import { mountGame } from '@v/resolver';
  import { buildFigure } from '@v/rig';
  import { SAMPLE_OUTFIT, sampleInstall } from '@v/sample';

  window.draw = async () => {
    const game = await mountGame(sampleInstall());
    const plan = await game.plan({ wear: SAMPLE_OUTFIT });
    const viewer = createViewer(document.querySelector('canvas'));
    const { notes } = await viewer.show(buildFigure(plan, await game.load(plan)));
    const picture = await createImageBitmap(await viewer.snapshot({ width: 160, height: 240 }));
    const context = new OffscreenCanvas(160, 240).getContext('2d');
    context.drawImage(picture, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, 160, 240).data.buffer);
    return { notes, colors: new Set(pixels).size };
  };
</script>`;

/** A backdrop or a silhouette has far fewer. */
const MIN_COLORS = 1000;

export async function checkViewer(app) {
  app.write('page/index.html', PAGE);
  const config = { root: join(app.cwd, 'page'), configFile: false, logLevel: 'error' };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (line) => line.text().startsWith('THREE.') && complaints.push(line.text()));
    await page.goto(server.resolvedUrls.local[0], { timeout: 0 });
    const { notes, colors } = await page.evaluate('draw()');
    assert.deepEqual({ notes, complaints }, { notes: [], complaints: [] });
    assert.ok(colors > MIN_COLORS, `The picture has only ${colors} colours.`);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
