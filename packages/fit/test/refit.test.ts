import { refitGarment, registerBodies, RegistrationError } from '@v/fit';
import { signedDistances } from '@v/fit/internal';
import { cracks, flips, points, radii, tube } from '@v/test-support/shapes';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const bell = (distance, width) => Math.exp(-((distance / width) ** 2));
const moved = (chunk, move) => ({
  ...chunk,
  positions: Float32Array.from(points(chunk).flatMap(move)),
});

/** A trunk 80 cm tall, with a swelling of `swell` metres round it at the height `at`. */
const trunk = (swell = 0, { at = 0.55, sides = 48, rings = 60 } = {}) =>
  tube({ radius: (z) => 0.12 + swell * bell(z - at, 0.07), to: 0.8, sides, rings });
/** No vertex of it is one of `trunk`'s, away from the flat parts of its sides. */
const otherTrunk = (swell, at) => trunk(swell, { at, sides: 96, rings: 71 });
const shirt = (gap, swell = 0, more = {}) =>
  tube({
    radius: (z) => 0.12 + gap + swell * bell(z - 0.55, 0.07),
    from: 0.05,
    to: 0.75,
    sides: 48,
    rings: 56,
    ...more,
  });

const refit = (from, to, ...chunks) => refitGarment(registerBodies([from], [to]), chunks);
const heights = (body, { positions }) => [...signedDistances([body], positions)];
const worst = (values, goal) => Math.max(...values.map((value) => Math.abs(value - goal)));

describe('refitGarment', () => {
  const fuller = otherTrunk(0.03);
  const registration = registerBodies([trunk()], [fuller]);

  test('cloth goes out and in with the skin, whole and at its height', () => {
    const swell = fc.double({ min: 0, max: 0.035, noNaN: true });
    const gap = fc.double({ min: 0.003, max: 0.015, noNaN: true });
    fc.assert(
      fc.property(swell, swell, gap, (was, now, gap) => {
        const [from, to, cloth] = [trunk(was), otherTrunk(now), shirt(gap, was)];
        const [result] = refit(from, to, cloth);
        const [before, after] = [heights(from, cloth), heights(to, result)];
        const drifts = after.map((height, at) => Math.abs(height - before[at]));
        expect(Math.min(...after)).toBeGreaterThan(0);
        expect(drifts.reduce((sum, drift) => sum + drift) / drifts.length).toBeLessThan(0.001);
        expect([flips(cloth, result), cracks(cloth, result)]).toEqual([0, 0]);
      }),
      { numRuns: 8 },
    );
  });

  test('cloth far from the change keeps its bits', () => {
    const cloth = shirt(0.005);
    const [result] = refitGarment(registration, [cloth]);
    const low = 3 * points(cloth).findIndex(([, , z]) => z > 0.25);
    expect(result.positions.subarray(0, low)).toEqual(cloth.positions.subarray(0, low));
    expect(result.normals.subarray(0, low)).toEqual(cloth.normals.subarray(0, low));
    expect(Math.max(...radii(result))).toBeGreaterThan(0.15);
  });

  test('garments carried one at a time keep their order', () => {
    const [inner, outer] = [0.004, 0.007].map((gap) => refitGarment(registration, [shirt(gap)])[0]);
    expect(Math.min(...heights({ ...shirt(0), ...inner }, outer))).toBeGreaterThan(0.001);
  });

  test('normals, offsets and coarse chunks follow', () => {
    const cloth = shirt(0.01);
    const offsets = [cloth.normals.map((value) => -0.01 * value)];
    const coarse = { ...shirt(0.01, 0, { sides: 16, rings: 14 }), coarse: true };
    const [low, high] = refitGarment(registration, [coarse, { ...cloth, offsets }]);
    const squeezed = { positions: high.positions.map((value, at) => value + high.offsets[0][at]) };
    expect(worst(heights(fuller, squeezed), 0)).toBeLessThan(0.004);
    expect(worst(heights(fuller, low), 0.01)).toBeLessThan(0.004);
    const above = points(high).findIndex(([, , z]) => z > 0.59);
    expect(high.normals[3 * above + 2]).toBeGreaterThan(0.2);
  });

  test('a button keeps its shape', () => {
    const button = tube({ radius: 0.012, x: 0.14, from: 0.58, to: 0.6, sides: 8, rings: 1 });
    const [, result] = refitGarment(registration, [shirt(0.005), button]);
    const spans = (chunk) =>
      points(chunk).map((point, _, [first]) => Math.hypot(...point.map((x, k) => x - first[k])));
    expect(result.positions[0]).toBeGreaterThan(button.positions[0] + 0.01);
    spans(result).forEach((span, at) => expect(span).toBeCloseTo(spans(button)[at], 5));
  });

  describe('over two mounds', () => {
    const chest = moved(otherTrunk(0), ([x, y, z]) => [
      x,
      y + (y > 0 ? 0.04 * bell(Math.hypot(Math.abs(x) - 0.055, z - 0.5), 0.04) : 0),
      z,
    ]);
    const cloth = shirt(0.004);
    // The quads of one side get the other diagonal, as in a mirrored model.
    for (let at = 0; at < cloth.indices.length; at += 6) {
      const [a, b, c, , , d] = cloth.indices.slice(at, at + 6);
      const isLeft = cloth.positions[3 * a] + cloth.positions[3 * b] < 0;
      if (isLeft) cloth.indices.set([a, b, d, b, c, d], at);
    }
    const [result] = refit(trunk(), chest, cloth);
    const [before, after] = [cloth, result].map(points);
    const nearest = (goal) => {
      const distances = before.map((point) => Math.hypot(...point.map((x, k) => x - goal[k])));
      return distances.indexOf(Math.min(...distances));
    };

    test('cloth bridges the hollow between them', () => {
      const all = heights(chest, result);
      expect(all[nearest([0, 0.124, 0.5])]).toBeGreaterThan(0.012);
      expect(Math.min(...all)).toBeGreaterThan(0);
    });

    test('a symmetric garment stays symmetric', () => {
      const errors = before.flatMap(([x, y, z], at) => {
        if (Math.abs(z - 0.5) > 0.05) return [];
        const [own, twin] = [after[at], after[nearest([-x, y, z])]];
        return Math.hypot(own[0] + twin[0], own[1] - twin[1], own[2] - twin[2]);
      });
      expect(Math.max(...errors)).toBeLessThan(0.001);
    });
  });

  test('a damaged chunk is refused', () => {
    const cloth = shirt(0.005);
    cloth.positions[4] = NaN;
    expect(() => refitGarment(registration, [cloth])).toThrow(RangeError);
  });
});

describe('registerBodies', () => {
  // Shape alone cannot tell that this skin has also slid up by 3 cm.
  const slide = (z) => 0.03 * bell(z - 0.55, 0.09);
  const slid = moved(trunk(0.02), ([x, y, z]) => [x, y, z + slide(z)]);
  const belt = tube({ radius: 0.125, from: 0.545, to: 0.555, sides: 48, rings: 1 });
  const rise = (from, to) => refit(from, to, belt)[0].positions[2] - belt.positions[2];

  test('follows UVs where the two layouts agree, and only there', () => {
    const uvs = Float32Array.from(
      points(trunk()).flatMap(([, , z], vertex) => [(vertex % 49) / 48, z]),
    );
    const unguided = rise(trunk(), slid);
    expect(unguided).toBeLessThan(0.01);
    expect(rise({ ...trunk(), uvs }, { ...slid, uvs })).toBeGreaterThan(0.018);
    const others = uvs.map((value) => 0.97 * value);
    expect(rise({ ...trunk(), uvs }, { ...slid, uvs: others })).toBe(unguided);
  });

  test('follows joints that have moved', () => {
    const spine = (move) =>
      Array.from({ length: 41 }, (_, at) => ({
        name: `Spine${at}`,
        position: [0, 0, 0.02 * at + move(0.02 * at)],
      }));
    const guided = rise({ ...trunk(), joints: spine(() => 0) }, { ...slid, joints: spine(slide) });
    expect(guided).toBeGreaterThan(rise(trunk(), slid) + 0.003);
  });

  test('reports the share of the skin that the target has', () => {
    const shorter = tube({ radius: 0.12, from: 0.25, to: 0.8, sides: 48, rings: 40 });
    expect(registerBodies([trunk()], [otherTrunk(0.02)]).coverage).toBe(1);
    expect(registerBodies([trunk()], [shorter]).coverage).toBeLessThan(0.9);
  });

  test.each([
    ['bad-body', { ...trunk(), indices: new Uint32Array() }],
    ['body-units', moved(trunk(), (point) => point.map((x) => 100 * x))],
    ['body-partial', tube({ radius: 0.12, to: 0.15 })],
    ['body-pose', moved(trunk(), ([x, y, z]) => [x, z, -y])],
  ])('refuses with %s', (code, target) => {
    expect(() => registerBodies([trunk()], [target])).toThrow(
      expect.objectContaining({ constructor: RegistrationError, code }),
    );
  });
});
