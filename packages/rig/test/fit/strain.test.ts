import fc from 'fast-check';
import { expect, it } from 'vitest';
import { StrainGuard } from '../../src/fit/strain.js';
import { tube } from './shapes.js';

it('mends crumpled cloth without running away, whichever way its ways out point', () => {
  const { positions: rest, indices: triangles } = tube({ radius: 0.02, to: 0.1, rings: 12 });
  const noise = fc
    .array(fc.integer({ min: -100, max: 100 }), { minLength: rest.length, maxLength: rest.length })
    .map((values) => Float32Array.from(values, (value) => value / 100));
  fc.assert(
    fc.property(noise, noise, (crumple, outs) => {
      const positions = rest.map((value, i) => value + 0.01 * crumple[i]);
      const guard = new StrainGuard({ rest, positions, triangles, outs });
      guard.watchAll();
      guard.relax(Infinity, 200);
      expect(Math.max(...positions.map((value, i) => Math.abs(value - rest[i])))).toBeLessThan(0.1);
    }),
    { numRuns: 10 },
  );
});
