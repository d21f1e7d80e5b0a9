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
