import { measureClipping, refitGarment, registerBodies } from '@v/fit';
import { signedDistances } from '@v/fit/internal';
import { finestChunks, refitCases } from '@v/test-support/refit-cases';
import { cracks, flips, layer } from '@v/test-support/shapes';
import { describe, expect, test } from 'vitest';

// One case of each kind. The benchmark puts all of them before the independent judge.
const NAMES = ['suit--elegy', 'tshirt--gymfiend', 'tshirt--game_female', 'boots--game_female'];

const poke = (body, chunks) =>
  1e4 *
  measureClipping([layer('t0_body', 0, ...body), layer('t1_garment', 1, ...chunks)]).visibleArea;

describe.skipIf(refitCases.length === 0)('real garments', () => {
  test.each(NAMES)('%s meets its bar', async (name) => {
    const { garment, from, to, bar } = refitCases.find((each) => each.name === name);
    const [cloth, source, target] = await Promise.all([garment, from, to].map(finestChunks));
    const results = refitGarment(registerBodies(source, target), cloth);

    const drifts = cloth.flatMap((chunk, index) => {
      const after = signedDistances(target, results[index].positions);
      return [...signedDistances(source, chunk.positions)].flatMap((height, at) =>
        Math.abs(height) < 0.03 ? 1000 * Math.abs(after[at] - height) : [],
      );
    });
    expect(drifts.reduce((sum, drift) => sum + drift) / drifts.length).toBeLessThan(bar.drift);
    const refitted = cloth.map((chunk, index) => ({ ...chunk, ...results[index] }));
    expect(poke(target, refitted) - poke(source, cloth)).toBeLessThan(bar.poke);
    cloth.forEach((chunk, index) => {
      expect([flips(chunk, results[index]), cracks(chunk, results[index])]).toEqual([0, 0]);
    });
  });
});
