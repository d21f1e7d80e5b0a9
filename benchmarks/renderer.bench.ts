import { join } from 'node:path';
import { exportGlb } from '@v/renderer/bake';
import { mountGame } from '@v/resolver';
import { createFigureBuilder } from '@v/rig';
import { SAMPLE_OUTFIT, sampleInstall, sampleItem } from '@v/sample';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { toWire } from '../packages/bench/src/wire.js';
import { launchOptions } from '@v/test-support/browser';
import { report } from './measure.js';

const RUNS = 3;
const CHANGES = 200;

const game = await mountGame(sampleInstall());
const builder = createFigureBuilder();
async function dress(wear) {
  const plan = await game.plan({ gender: 'female', wear });
  return builder.build(plan, await game.load(plan));
}

const everything = [...SAMPLE_OUTFIT, ...['Glasses', 'Cap'].map((id) => sampleItem(id))];
const figures = { undressed: await dress([]), dressed: await dress(everything) };
const outfits = [figures.dressed, figures.undressed];
for (const off of everything) outfits.push(await dress(everything.filter((item) => item !== off)));

const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, 'renderer-page.ts')],
  bundle: true,
  write: false,
  format: 'esm',
  conditions: process.execArgv.includes('--conditions=@v/source') ? ['@v/source'] : [],
});
const files = new Map([
  ['index.html', '<script type="module" src="page.js"></script>'],
  ['page.js', outputFiles[0].text],
  ['outfits', Buffer.from(toWire(outfits))],
]);
for (const [name, figure] of Object.entries(figures)) {
  files.set(name, Buffer.from(toWire(figure)));
  files.set(`${name}.glb`, Buffer.from((await exportGlb(figure)).bytes));
}

/** A browser of its own for each run, because a browser caches compiled programs. */
async function inNewBrowser(call, ...args) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => {
      const name = route.request().url().split('/').pop();
      const contentType = name.endsWith('.js') ? 'text/javascript' : 'text/html';
      return route.fulfill({ body: files.get(name) ?? '', contentType });
    });
    await page.goto('http://localhost/index.html');
    return await page.evaluate(([name, values]) => globalThis[name](...values), [call, args]);
  } finally {
    await browser.close();
  }
}

for (const name of Object.keys(figures)) {
  const least = { object: Infinity, viewer: Infinity, loader: Infinity, loaderInStudio: Infinity };
  for (let run = 0; run < RUNS; run++) {
    for (const way of Object.keys(least)) {
      const file = way.startsWith('loader') ? `${name}.glb` : name;
      least[way] = Math.min(least[way], await inNewBrowser('firstFrame', way, file));
    }
  }
  const peer = { peer: least.loader, peerName: 'GLTFLoader', bar: 2 };
  report({ name: `first frame, ${name}, in the same scene`, ours: least.object, ...peer });
  const viewer = { name: `first frame, ${name}, in the viewer`, ours: least.viewer, ...peer };
  report({ ...viewer, peer: least.loaderInStudio, peerName: 'GLTFLoader in its lights' });
  // This peer draws none of the viewer's shadows or backdrop.
  report({ ...viewer, peerName: 'GLTFLoader in two plain lights' });
}

const { programs, linked, leaked, updateMs, idleFrames } = await inNewBrowser(
  'changeOutfits',
  'outfits',
  CHANGES,
);
report({ name: 'programs linked for a dressed V', ours: programs, unit: '', bar: 12 });
report({ name: `programs linked by ${CHANGES} outfit changes`, ours: linked, unit: '', bar: 0 });
report({ name: `GL objects left by ${CHANGES} outfit changes`, ours: leaked, unit: '', bar: 0 });
report({ name: 'an outfit change, figure to scene, median', ours: updateMs });
report({ name: 'frames in an idle second', ours: idleFrames, unit: '', bar: 0 });
