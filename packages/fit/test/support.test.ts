import { createFitCache, fitSupport, measureClipping } from '@v/fit';
import { describe, expect, it } from 'vitest';
import { layer, leg, points, radii, squeezable, tube, withFit } from '@v/test-support/shapes';

const cloth = (radius = 0.075) => tube({ radius, to: 0.6, rings: 30 });
const trousers = (depth = 0.02, more = {}) =>
  layer('l1_trousers', 60, squeezable(cloth(), depth, more));
const shaft = (radius = 0.065) => tube({ radius, from: -0.1, to: 0.3 });
const boot = (more = {}) => layer('s1_boot', 1050, { ...shaft(), ...more });
const filled = (chunk, value) => new Uint8Array(chunk.positions.length / 3).fill(value);
const codes = (layers) => fitSupport(layers).notes.map((note) => note.code);

describe('fitSupport', () => {
  it('moves covered vertices along their offsets only, and eases off past the edge', () => {
    const layers = [leg(), trousers(), boot()];
    const result = fitSupport(layers, { removeHidden: false });
    const { positions, scales, normals } = result.layers[1].chunks[0];
    const source = layers[1].chunks[0];
    positions.forEach((value, i) => {
      expect(value).toBeCloseTo(
        source.positions[i] + scales[Math.floor(i / 3)] * source.garment.offsets[i],
        6,
      );
    });
    expect(Math.max(...scales)).toBeLessThanOrEqual(1);
    const scaleAt = (z) => scales[points(source).findIndex((point) => point[2] > z - 0.001)];
    expect(scaleAt(0.34)).toBeGreaterThan(0);
    expect(scaleAt(0.34)).toBeLessThan(scaleAt(0.28));
    expect(scaleAt(0.5)).toBe(0);
    expect(Math.min(...normals.filter((_, i) => i % 3 === 2))).toBeLessThan(-0.1);
    expect(measureClipping(withFit(layers, result)).visibleArea).toBe(0);
    expect(result.layers[2].movedVertices).toBe(0);
  });

  it('leaves visible, and drawn, what the offsets cannot reach', () => {
    const layers = [leg(), trousers(0.005), boot()];
    const result = fitSupport(layers);
    expect(Math.min(...radii(result.layers[1].chunks[0]))).toBeCloseTo(0.07, 5);
    expect(result.layers[1].removedTriangles).toBe(0);
    expect(measureClipping(withFit(layers, result)).visibleArea).toBeGreaterThan(0.1);
  });

  it('squeezes less at a higher weight and under a cap, but still squeezes', () => {
    const moveOf = (weight, cap) => {
      const wide = { ...shaft(0.09), garment: { caps: filled(shaft(), cap) } };
      return fitSupport([
        trousers(0.02, { weights: filled(cloth(), weight) }),
        layer('s1_boot', 1050, wide),
      ]).layers[0].maxMove;
    };
    expect(moveOf(0, 0)).toBeGreaterThan(moveOf(255, 0));
    expect(moveOf(255, 0)).toBeGreaterThan(moveOf(255, 1));
    expect(moveOf(255, 1)).toBeGreaterThan(0.002);
  });

  it.each([
    ['an equal score', { ...boot(), score: 60 }],
    ['a body part', { ...boot(), body: true }],
    ['a shadow proxy', boot({ renderInScene: false })],
    ['a masked chunk', boot({ masked: true })],
    ['a see-through chunk', boot({ seeThrough: true })],
  ])('is not squeezed by %s', (_, outer) => {
    expect(fitSupport([trousers(), outer]).layers[0]).toMatchObject({
      movedVertices: 0,
      removedTriangles: 0,
    });
  });

  it('hides the skin that its offsets could shrink, and moves it only when asked', () => {
    const body = layer('l0_leg', -1990, squeezable(leg().chunks[0], 0.01));
    const layers = [body, layer('l1_tight', 60, cloth(0.046))];
    const [hidden] = fitSupport(layers).layers;
    const all = points(hidden.chunks[0]);
    const drawn = new Set(hidden.chunks[0].indices);
    expect(hidden.movedVertices).toBe(0);
    expect(all.filter(([, , z], vertex) => z > 0.07 && z < 0.53 && drawn.has(vertex))).toEqual([]);
    expect(
      all.filter(([, , z], vertex) => (z < -0.001 || z > 0.601) && !drawn.has(vertex)),
    ).toEqual([]);
    const [shrunk] = fitSupport(layers, { shrinkBody: true }).layers;
    expect(Math.max(...radii(shrunk.chunks[0], 0.01, 0.59))).toBeLessThan(0.046);
  });

  it('takes cloth no deeper than the skin shrinks, and leaves no skin showing through it', () => {
    const body = layer('l0_leg', -1990, squeezable(leg().chunks[0], 0.01));
    const result = fitSupport([body, trousers(0.05), layer('s1_boot', 1050, shaft(0.03))]);
    expect(Math.min(...radii(result.layers[1].chunks[0]))).toBeGreaterThan(0.04);
    expect(Math.max(...radii(result.layers[1].chunks[0], 0.01, 0.29))).toBeLessThan(0.05);
    const { positions, indices } = result.layers[0].chunks[0];
    const heights = Array.from(indices, (vertex) => positions[3 * vertex + 2]);
    expect(heights.filter((z) => z > 0.07 && z < 0.27)).toEqual([]);
  });

  it.each([
    ['fine', 30],
    ['coarse', 11],
  ])('keeps what can be seen up a wide opening, on %s cloth', (_, rings) => {
    const inner = squeezable(tube({ radius: 0.075, to: 0.6, rings }), 0.02);
    const coat = tube({ radius: 0.16, from: 0.1, to: 0.5 });
    const { layers } = fitSupport([layer('l1_trousers', 60, inner), layer('t2_coat', 120, coat)]);
    expect(layers[0].movedVertices).toBeGreaterThan(0);
    expect(layers[0].removedTriangles).toBe(0);
  });

  it('is not held back by bare cloth across a gap', () => {
    const inner = squeezable(cloth(), 0.02);
    const gaiter = squeezable(tube({ radius: 0.1, to: 0.25, rings: 12 }), 0.005);
    const [alone, beside] = [[inner], [inner, gaiter]].map(
      (chunks) => fitSupport([layer('l1_trousers', 60, ...chunks), boot()]).layers[0].chunks,
    );
    expect(beside[1].positions).toEqual(gaiter.positions);
    expect(beside[0].positions).toEqual(alone[0].positions);
  });

  it('notes missing, flat, partial and stale data', () => {
    const under = (...chunks) => codes([layer('l1_a', 60, ...chunks), boot()]);
    const good = squeezable(cloth(), 0.02);
    expect(under(good)).toEqual([]);
    expect(under(cloth())).toEqual(['support-missing']);
    expect(under(squeezable(cloth(), 0))).toEqual(['support-flat']);
    expect(under(good, cloth(0.08))).toEqual(['support-partial']);
    expect(under({ ...good, garment: { offsets: good.garment.offsets.subarray(12) } })).toEqual([
      'support-stale',
    ]);
    expect(under(squeezable(cloth(), NaN))).toEqual(['support-stale']);
    expect(under(squeezable(cloth(), 0.02, { weights: new Uint8Array(3) }))).toEqual([
      'support-stale',
    ]);
  });

  it('solves again only the layers that a changed garment covers', () => {
    const cache = createFitCache();
    const worn = [leg(), trousers(), boot()];
    const first = fitSupport(worn, { cache });
    const garter = layer('i1_garter', 80, tube({ radius: 0.06, from: 0.65, to: 0.7 }));
    const second = fitSupport([...worn, garter], { cache });
    expect([first.solved, second.solved]).toEqual([['l1_trousers'], []]);
    expect(second.layers[1].chunks[0]).toBe(first.layers[1].chunks[0]);
  });
});
