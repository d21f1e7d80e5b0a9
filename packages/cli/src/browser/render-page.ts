// Runs in the browser: fetches one job after another, draws it, and posts the picture back.
import { fromWire, toWire } from '@v/bench/wire';
import { createViewer, type Viewer } from '@v/renderer';
import type { Picture, RenderJob, RenderResult } from './render-job.js';

async function draw(viewer: Viewer, job: RenderJob): Promise<Picture> {
  const { width, height, color = 'materials', only = null, pose = null } = job;
  viewer.renderer.domElement.style.cssText = `width: ${width}px; height: ${height}px`;
  viewer.setTheme(job.background);
  viewer.setPose(pose);
  // Both go into one load, and the picture is its first frame.
  void viewer.setDisplay({ mode: color, only });
  const { notes } = await viewer.show(job.figure);
  viewer.frame(job.frame, job.view);
  const png = await viewer.snapshot({ width, height });
  return { png: new Uint8Array(await png.arrayBuffer()), notes };
}

const post = (result: RenderResult): Promise<Response> =>
  fetch('result', { method: 'POST', body: toWire(result) });

try {
  // The context opens, and its programs link, while the first job is still being made.
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const viewer = createViewer(canvas, { pixelRatio: 1, manual: true });
  for (;;) await post(await draw(viewer, fromWire(await (await fetch('job')).arrayBuffer())));
} catch (error) {
  await post({ error: (error as Error).message });
}
