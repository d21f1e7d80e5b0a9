// Runs in the browser: fetches one job after another, draws it, and posts the picture back.
import { fromWire, toWire } from '@v/bench/wire';
import { createViewer, takePicture } from '@v/renderer';
import type { RenderResult } from './render-result.js';

const post = (result: RenderResult): Promise<Response> =>
  fetch('result', { method: 'POST', body: toWire(result) });

try {
  // The context opens, and its programs link, while the first job is still being made.
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const viewer = createViewer(canvas, { pixelRatio: 1, manual: true });
  for (;;)
    await post(await takePicture(viewer, fromWire(await (await fetch('job')).arrayBuffer())));
} catch (error) {
  await post({ error: (error as Error).message });
}
