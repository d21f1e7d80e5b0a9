import { createBodyShape, measureClipping } from '@v/fit';
import { signedDistances } from '@v/fit/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cracks, layer, leg, points, radii, tube } from '@v/test-support/shapes';

function applied(chunk, morph) {
  const positions = chunk.positions.slice();
  morph.vertices.forEach((vertex, i) => {
    for (const axis of [0, 1, 2]) positions[3 * vertex + axis] += morph.positions[3 * i + axis];
  });
  return { ...chunk, positions };
}

describe('measureClipping', () => {
  const inner = layer('l1_a', 60, tube({ radius: 0.07 }));
  const outer = layer('t2_b', 120, tube({ radius: 0.06, from: 0.1, to: 0.3 }));

  it('finds the exact area and depth of swapped tubes, and marks their vertices', () => {
    const { pairs, depths } = measureClipping([outer, leg(), inner]);
    expect(pairs).toMatchObject([{ inner: 'l1_a', outer: 't2_b', hiddenArea: 0, capArea: 0 }]);
    expect(pairs[0].visibleArea / (2 * Math.PI * 0.07 * 0.2)).toBeCloseTo(1, 1);
    expect(pairs[0].meanDepth).toBeCloseTo(0.01, 3);
    points(inner.chunks[0]).forEach(([, , z], vertex) => {
      expect(depths[2][0][vertex]).toBeCloseTo(z > 0.09 && z < 0.31 ? 0.01 : 0, 3);
    });
  });

  it('counts as hidden what an opaque layer covers, but not a see-through one', () => {
    const coat = tube({ radius: 0.072, from: -0.2, to: 0.7 });
    const under = (chunk) => measureClipping([leg(), inner, outer, layer('t2_coat', 2000, chunk)]);
    expect(under(coat).visibleArea).toBe(0);
    expect(under(coat).hiddenArea).toBeGreaterThan(0.08);
    expect(under({ ...coat, seeThrough: true }).visibleArea).toBeGreaterThan(0.08);
  });

  it('works without a body', () => {
    expect(measureClipping([inner, outer]).visibleArea).toBeGreaterThan(0.08);
  });
});

describe('signedDistances', () => {
  it.each([2, 16, 260])('gives the signed distance that geometry does, on %d rings', (rings) => {
    const fine = [tube({ radius: 0.05, sides: 200, rings })];
    const within = (min, max) => fc.integer({ min, max }).map((mm) => mm / 1000);
    fc.assert(
      fc.property(within(-90, 90), within(-90, 90), within(10, 390), (x, y, z) => {
        expect(signedDistances(fine, Float32Array.of(x, y, z))[0]).toBeCloseTo(
          Math.hypot(x, y) - 0.05,
          4,
        );
      }),
      { numRuns: 30 },
    );
  });
});

describe('createBodyShape', () => {
  const bulge = (z) => (z > 0.1 && z < 0.3 ? 0.02 * Math.sin(((z - 0.1) * Math.PI) / 0.2) ** 2 : 0);
  const thigh = {
    ...tube({ radius: 0.05, rings: 40 }),
    shaped: tube({ radius: (z) => 0.05 + bulge(z), rings: 40 }).positions,
  };

  it('keeps a decal on the skin, and cloth at its distance with its seam closed', () => {
    const chunks = [0.0505, 0.058].map((radius) => tube({ radius, rings: 40 }));
    const [decal, cloth] = chunks.map((chunk) =>
      applied(chunk, createBodyShape([thigh]).follow([chunk])[0]),
    );
    for (const radius of radii(decal, 0.199, 0.201)) expect(radius).toBeCloseTo(0.0705, 4);
    for (const radius of radii(cloth, 0.199, 0.201)) expect(radius).toBeCloseTo(0.078, 2.7);
    expect(cracks(chunks[1], cloth)).toBe(0);
  });

  it.each([
    [0.0505, 0.0705],
    [0.065, 0.075],
    [0.08, 0.08],
  ])('takes cloth of radius %d to %d when it takes up its ease', (before, after) => {
    const chunk = tube({ radius: before, rings: 40 });
    const [key] = createBodyShape([thigh], { takesUpEase: true }).follow([chunk]);
    const moved = radii(key ? applied(chunk, key) : chunk, 0.199, 0.201);
    expect(Math.max(...moved)).toBeCloseTo(after, 2.4);
  });

  it('does not tear a skirt between legs that part', () => {
    const legs = [-1, 1].map((side) => ({
      ...tube({ radius: 0.05, x: 0.07 * side }),
      shaped: tube({ radius: 0.05, x: 0.085 * side }).positions,
    }));
    const skirt = tube({ radius: 0.14, sides: 120 });
    const moved = points(applied(skirt, createBodyShape(legs).follow([skirt])[0])).slice(0, 121);
    const edges = moved.slice(1).map(([x, y], i) => Math.hypot(x - moved[i][0], y - moved[i][1]));
    expect(moved[0][0]).toBeCloseTo(0.155, 3);
    expect(Math.max(...edges) / ((2 * Math.PI * 0.14) / 120)).toBeLessThan(1.9);
  });

  it('reuses its result whatever is masked, and gives none where there is nothing to follow', () => {
    const shape = createBodyShape([thigh]);
    const chunk = tube({ radius: 0.06 });
    expect(shape.follow([{ ...chunk, masked: true }])).toBe(shape.follow([chunk]));
    expect(createBodyShape([]).follow([chunk])).toEqual([undefined]);
    expect(shape.follow([{ ...chunk, positions: chunk.positions.map(() => NaN) }])).toEqual([
      undefined,
    ]);
  });
});
