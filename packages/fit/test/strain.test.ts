import fc from 'fast-check';
import { expect, it } from 'vitest';
import { StrainLimiter } from '../src/geometry/strain.js';
import { flips, tube } from '@v/test-support/shapes';

const cloth = tube({ radius: 0.02, to: 0.1, rings: 24 });
const { positions: rest, indices: triangles } = cloth;
const crumpled = (by) => rest.map((value, i) => value + by * Math.sin(i * i));

it('rights crumpled cloth, by no more than it was crumpled', () => {
  const positions = crumpled(0.004);
  expect(flips(cloth, { positions })).toBeGreaterThan(100);
  const limiter = new StrainLimiter({ rest, positions, triangles });
  limiter.watchAll();
  limiter.relax(Infinity, 200);
  expect(flips(cloth, { positions })).toBe(0);
  expect(Math.max(...positions.map((value, i) => Math.abs(value - rest[i])))).toBeLessThan(0.008);
});

it('gives one result in whatever order the vertices moved', () => {
  const vertices = [...Array(rest.length / 3).keys()];
  const [forward, backward] = [vertices, vertices.toReversed()].map((order) => {
    const positions = crumpled(0.004);
    const limiter = new StrainLimiter({ rest, positions, triangles });
    for (const vertex of order) limiter.watch(vertex);
    limiter.relax(1.3, 3);
    return positions;
  });
  expect(forward).not.toEqual(crumpled(0.004));
  expect(backward).toEqual(forward);
});

it('moves a triangle exactly when one of its edges is past the limit', () => {
  const flat = Float32Array.of(0, 0, 0, 0.02, 0, 0, 0.005, 0.02, 0);
  const shifts = fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 9, maxLength: 9 });
  const lengths = (p) =>
    [0, 3, 6].map((at) => Math.hypot(...[0, 1, 2].map((k) => p[at + k] - p[((at + 3) % 9) + k])));
  fc.assert(
    fc.property(shifts, (tenths) => {
      const moved = flat.map((value, i) => value + tenths[i] / 1e4);
      const ratios = lengths(moved).map((length, edge) => length / lengths(flat)[edge]);
      const most = Math.max(...ratios, ...ratios.map((ratio) => 1 / ratio));
      fc.pre(Math.abs(most - 1.2) > 1e-3);
      const positions = moved.slice();
      const limiter = new StrainLimiter({
        rest: flat,
        positions,
        triangles: Uint32Array.of(0, 1, 2),
      });
      limiter.watchAll();
      limiter.relax(1.2, 1);
      expect(positions.some((value, i) => value !== moved[i])).toBe(most > 1.2);
    }),
    { numRuns: 200 },
  );
});
