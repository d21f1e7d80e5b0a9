import { expect, it } from 'vitest';
import { StrainLimiter } from '../src/geometry/strain.js';
import { tube } from '@v/test-support/shapes';

it('mends crumpled cloth without running away where its ways out meet, as in an armpit', () => {
  const { positions: rest, indices, normals } = tube({ radius: 0.02, to: 0.1, rings: 24 });
  const positions = rest.map((value, i) => value + 0.02 * Math.sin(i * i));
  const outward = normals.map((value) => -value);
  const guard = new StrainLimiter({ rest, positions, triangles: indices, outward });
  guard.watchAll();
  guard.relax(Infinity, 200);
  expect(Math.max(...positions.map((value, i) => Math.abs(value - rest[i])))).toBeLessThan(0.03);
});
