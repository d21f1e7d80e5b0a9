// Runs in the browser: fetches one job, draws it, and posts the picture back.
import { fromWire, toWire } from '@v/bench/wire';
import { createViewer } from '@v/renderer';
import type { Picture, RenderJob, RenderResult } from './render-job.js';

async function draw(): Promise<Picture> {
  // The context opens, and its programs link, while the job is still being made.
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const viewer = createViewer(canvas, { pixelRatio: 1 });
  const job = fromWire<RenderJob>(await (await fetch('job')).arrayBuffer());
  const { width, height } = job;
  canvas.style.cssText = `width: ${width}px; height: ${height}px`;
  viewer.setTheme(job.background);
  await viewer.setDisplay({ mode: job.color });
  const { notes } = await viewer.show(job.figure);
  if (job.pose) viewer.setPose(job.pose, 0);
  viewer.frame(job.frame, job.view);
  const png = await viewer.snapshot({ width, height });
  return { png: new Uint8Array(await png.arrayBuffer()), notes };
}

const result: RenderResult = await draw().catch((error: Error) => ({ error: error.message }));
await fetch('result', { method: 'POST', body: toWire(result) });
