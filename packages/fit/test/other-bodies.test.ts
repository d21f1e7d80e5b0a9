import { fitTailor, measureClipping } from '@v/fit';
import { describe, expect, it } from 'vitest';
import { hasScenes, readSceneMeshes } from '@v/test-support/fit-scenes';
import { points, withFit } from '@v/test-support/shapes';

const layersOf = async (scene) =>
  (await readSceneMeshes(scene)).map((own) => ({ ...own, chunks: own.mesh.chunks }));
const bodyOf = (layers) => layers.find((own) => own.body).chunks[0];

/** A scene whose body has gained a share of the enlarged body's weight. All have the same vertices. */
async function heavier(scene, share) {
  const [slim, heavy, layers] = await Promise.all(
    ['shirt-jacket', 'enlarged-body', scene].map(layersOf),
  );
  const [from, to, own] = [slim, heavy, layers].map((each) => bodyOf(each).positions);
  const positions = own.map((value, i) => value + share * (to[i] - from[i]));
  return layers.map((each) =>
    each.body ? { ...each, chunks: [{ ...bodyOf(layers), positions }] } : each,
  );
}

describe.skipIf(!hasScenes)('fitTailor on bodies that the garments are too small for', () => {
  it.each([
    ['boots-over-jeans', 1],
    ['coat-over-shirt', 0.5],
    ['skin-tight', 1],
    ['body-morph', 1],
    ['shirt-jacket', 0.7],
  ])('clears %s with %d of the weight, and throws nothing far', async (scene, share) => {
    const layers = await heavier(scene, share);
    const result = fitTailor(layers);
    const { visibleArea } = measureClipping(withFit(layers, result), { sampleArea: 1e-4 });
    expect(visibleArea).toBeLessThan(10e-4);
    expect(Math.max(...result.layers.map((own) => own.maxMove))).toBeLessThan(0.14);
  });

  it('lifts the open front of a jacket over a belly without drawing it apart', async () => {
    const layers = await heavier('shirt-jacket', 0.4);
    const index = layers.findIndex((own) => own.name === 't2_jacket');
    const [before, after] = [layers, fitTailor(layers).layers].map((each) =>
      points(each[index].chunks[0]),
    );
    const slides = before.flatMap(([x, y, z], vertex) =>
      Math.abs(x) < 0.05 && y < -0.1 && z > 1 && z < 1.25 ? Math.abs(after[vertex][0] - x) : [],
    );
    expect(slides.length).toBeGreaterThan(10);
    expect(Math.max(...slides)).toBeLessThan(0.012);
  });
});
