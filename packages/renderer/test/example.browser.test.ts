import { Vector3 } from 'three';
import { expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { addCanvas, readFrame } from './canvas.js';

test('the README’s example walks V through a scene with a prop in her hand', async () => {
  const read = (path) => commands.readFile(`packages/renderer/${path}`);
  expect(await read('README.md')).toContain(await read('example/main.ts'));
  const canvas = Object.assign(addCanvas(), { width: 90, height: 120 });
  // The example takes the page's first canvas, which must not be one that other tests share.
  document.body.prepend(canvas);
  const { renderer, v, prop, draw } = await import('../example/main.js');
  renderer.setAnimationLoop(null);
  onTestFinished(() => (canvas.remove(), renderer.forceContextLoss()));

  const [first, second] = [0, 0.5].map((share) => {
    draw(1000 * share * v.getClip('stride').duration);
    const { pixels } = readFrame(renderer);
    const isProp = ([r, g, b]) => Math.min(r, b) > g + 60;
    return {
      jeans: pixels.filter(([r, , b]) => b > 2 * r + 10).length,
      prop: pixels.findIndex(isProp),
      at: prop.getWorldPosition(new Vector3()),
    };
  });
  expect(Math.min(first.jeans, second.jeans)).toBeGreaterThan(100);
  expect(Math.max(first.prop, second.prop)).toBeGreaterThan(0);
  expect(first.prop).not.toBe(second.prop);
  expect(first.at.distanceTo(second.at)).toBeGreaterThan(0.1);
  expect(v.measure('hands').distanceToPoint(second.at)).toBeLessThan(0.06);
  expect([v.notes, renderer.getContext().getError()]).toEqual([[], 0]);
});
