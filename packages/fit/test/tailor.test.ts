import { createFitCache, fitSupport, fitTailor, measureClipping } from '@v/fit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cracks,
  layer,
  leg,
  points,
  radii,
  squeezable,
  tube,
  withFit,
} from '@v/test-support/shapes';

const trousers = (radius = 0.075) => layer('l1_trousers', 60, tube({ radius, to: 0.6, rings: 24 }));
const boot = (radius = 0.065) => layer('s1_boot', 1050, tube({ radius, from: -0.1, to: 0.2 }));
const poke = (layers) => measureClipping(layers, { sampleArea: 1e-4 }).visibleArea;

describe('fitTailor', () => {
  it('has the inner layer give way, and leaves alone the body and what is far off', () => {
    const layers = [boot(), leg(), trousers()];
    const result = fitTailor(layers);
    const [outer, body, inner] = result.layers;
    expect(poke(layers)).toBeGreaterThan(0.05);
    expect(poke(withFit(layers, result))).toBe(0);
    expect(Math.max(...radii(inner.chunks[0], 0, 0.19))).toBeLessThan(0.065);
    expect(Math.min(...radii(inner.chunks[0], 0.35))).toBeCloseTo(0.075, 5);
    expect(outer.maxMove).toBeLessThan(0.002);
    expect(inner.coveredBy).toEqual(['s1_boot']);
    expect(body.chunks[0].positions).toBe(layers[1].chunks[0].positions);
    expect(cracks(layers[2].chunks[0], inner.chunks[0])).toBe(0);
  });

  it('keeps a floor over the skin, and moves the outer layer by what remains', () => {
    const layers = [leg(), trousers(0.06), boot(0.051)];
    const [, inner, outer] = fitTailor(layers).layers;
    expect(Math.min(...radii(inner.chunks[0]))).toBeGreaterThan(0.051);
    expect(Math.min(...radii(outer.chunks[0], 0.01))).toBeGreaterThan(0.053);
  });

  it('lets out a garment that is too small, and its button goes with it', () => {
    const cloth = tube({ radius: 0.036 });
    const button = tube({ radius: 0.003, x: 0.04, from: 0.2, to: 0.206, sides: 6, rings: 1 });
    const { chunks } = fitTailor([leg(), layer('l1_small', 60, cloth, button)]).layers[1];
    const beneath = points(chunks[0]).filter(
      ([x, y, z]) => x > 0 && Math.abs(y) < 0.004 && Math.abs(z - 0.2) < 0.01,
    );
    const centre = points(chunks[1]).reduce((sum, [x], _, all) => sum + x / all.length, 0);
    expect(Math.min(...radii(chunks[0]))).toBeGreaterThan(0.05);
    expect(centre - beneath[0][0]).toBeGreaterThan(0.002);
    expect(centre - beneath[0][0]).toBeLessThan(0.008);
  });

  it('leaves a cap that closes a hem inside the body', () => {
    const capped = tube({ radius: (z) => (z === 0 ? 0 : 0.06), rings: 40 });
    expect(fitTailor([leg(), layer('l1_capped', 60, capped)]).layers[1].maxMove).toBeLessThan(
      0.005,
    );
  });

  it('does not fit equal scores to each other, nor cloth to masked skin', () => {
    const twin = { ...boot(), score: 60 };
    expect(fitTailor([leg(), trousers(), twin]).layers.map((own) => own.movedVertices)).toEqual([
      0, 0, 0,
    ]);
    const masked = layer('l0_leg', 0, { ...leg().chunks[0], masked: true });
    expect(fitTailor([masked, trousers(0.045)]).layers[1].movedVertices).toBe(0);
    expect(fitTailor([leg(), trousers(0.045)]).layers[1].movedVertices).toBeGreaterThan(0);
  });

  it('solves again only what a change touches, and gets what it would from scratch', () => {
    const cache = createFitCache();
    const [body, inner] = [leg(), trousers()];
    const garter = layer('i1_garter', 80, tube({ radius: 0.048, from: 0.7, to: 0.75 }));
    const first = fitTailor([body, inner, boot(), garter], { cache });
    const changed = [body, inner, boot(0.07), garter];
    const second = fitTailor(changed, { cache });
    expect(second.solved).toEqual(['l1_trousers', 's1_boot']);
    expect(second.layers[3].chunks[0]).toBe(first.layers[3].chunks[0]);
    expect(second.layers).toEqual(fitTailor(changed).layers);
  });

  it('clears any stack of tubes', () => {
    const garment = fc.record({
      radius: fc.integer({ min: 40, max: 85 }).map((mm) => mm / 1000),
      from: fc.integer({ min: 0, max: 20 }).map((cm) => cm / 100),
      sides: fc.integer({ min: 10, max: 30 }),
    });
    fc.assert(
      fc.property(fc.array(garment, { minLength: 1, maxLength: 3 }), (garments) => {
        const layers = [leg(), ...garments.map((own, i) => layer(`t1_${i}`, i, tube(own)))];
        expect(poke(withFit(layers, fitTailor(layers)))).toBeLessThan(2e-4);
      }),
      { numRuns: 12 },
    );
  });

  it.each([0.001, 0.008])('leaves a gap of %d', (gap) => {
    const [, { chunks }] = fitTailor([leg(), trousers(0.045)], { gap }).layers;
    const least = Math.min(...radii(chunks[0])) - 0.05;
    expect(least).toBeGreaterThan(0.5 * gap);
    expect(least).toBeLessThan(gap + 0.001);
  });

  it('spreads a bump over more cloth where it may stretch less', () => {
    const knee = (z) => 0.05 + 0.018 * Math.exp(-(((z - 0.3) / 0.015) ** 2));
    const skin = layer('l0_leg', 0, tube({ radius: knee, from: -0.2, to: 0.8, rings: 250 }));
    const cloth = tube({ radius: 0.062, to: 0.6, rings: 120 });
    const steepest = (maxStretch) => {
      const layers = [skin, layer('l1_tight', 60, cloth)];
      const result = fitTailor(layers, { maxStretch });
      expect(poke(withFit(layers, result))).toBe(0);
      const seam = points(result.layers[1].chunks[0]).filter((_, at) => at % 33 === 0);
      return Math.max(
        ...seam.slice(1).map(([x, , z], at) => Math.hypot(x - seam[at][0], z - seam[at][2])),
      );
    };
    expect(steepest(1.02)).toBeLessThan(steepest(2));
  });

  it('reports the area that it cannot mend', () => {
    const wide = layer('l1_hoop', 60, tube({ radius: 0.4, from: 0.2, to: 0.25, sides: 96 }));
    const wall = layer('l0_wall', 0, tube({ radius: 0.395, sides: 96 }));
    const pose = Float32Array.of(0.85, 0, 0, 0, 0, 0.85, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    const still = pose.map((value) => Math.ceil(value));
    const skinned = ({ chunks: [chunk], ...own }, matrices) => {
      const count = chunk.positions.length / 3;
      const weights = new Float32Array(count).fill(1);
      const skin = { influences: 1, joints: new Uint8Array(count), weights };
      return { ...own, chunks: [{ ...chunk, skin }], poses: [matrices] };
    };
    const { notes } = fitTailor([skinned(wall, still), skinned(wide, pose)]);
    expect(notes).toMatchObject([{ code: 'clipping-remains', layer: 'l1_hoop', pose: 0 }]);
    expect(notes[0].area).toBeGreaterThan(0.01);
  });

  it('fits the top of a deep pile over the rest, which it leaves and names', () => {
    const pile = Array.from({ length: 11 }, (_, at) =>
      layer(`t1_${at}`, at, tube({ radius: 0.06 })),
    );
    const layers = [leg(), ...pile];
    const result = fitTailor(layers);
    expect(result.notes.map(({ code, layer: name }) => `${code} ${name}`)).toEqual(
      [0, 1, 2].map((at) => `layer-buried t1_${at}`),
    );
    const { pairs } = measureClipping(withFit(layers, result), { sampleArea: 1e-4 });
    const showing = pairs.filter(({ visibleArea }) => visibleArea > 1e-4);
    expect(showing.filter(({ outer }) => !['t1_1', 't1_2'].includes(outer))).toEqual([]);
  });

  it('moves nothing without a body, and says so', () => {
    const { layers, notes } = fitTailor([trousers(), boot()]);
    expect(layers.map((own) => own.movedVertices)).toEqual([0, 0]);
    expect(notes.map((note) => note.code)).toEqual(['no-body', 'no-body']);
  });
});

describe.each([
  ['fitTailor', fitTailor],
  ['fitSupport', fitSupport],
])('%s on damaged geometry', (_, fit) => {
  it.each([NaN, Infinity, 1e30])('leaves out a chunk with the coordinate %d', (value) => {
    const broken = tube({ radius: 0.07 });
    broken.positions[4] = value;
    const result = fit([
      leg(),
      layer('l1_a', 60, broken, squeezable(tube({ radius: 0.07 }), 0.015)),
      boot(),
    ]);
    expect(result.notes[0]).toMatchObject({ code: 'unusable-geometry', layer: 'l1_a' });
    expect(result.layers[1].chunks[0].positions).toBe(broken.positions);
    expect(result.layers[1].movedVertices).toBeGreaterThan(0);
  });

  it('gives finite vertices for any soup of empty, flat and repeated triangles', () => {
    const coordinate = fc.constantFrom(0, 0, 1e-9, 0.01, 0.05, -0.05, 0.3, 900);
    const soup = fc
      .tuple(
        fc.array(coordinate, { minLength: 24, maxLength: 24 }),
        fc.array(fc.tuple(fc.nat(7), fc.nat(7), fc.nat(7))),
      )
      .map(([values, triangles]) => {
        const positions = Float32Array.from(values);
        const normals = positions.map((_, i) => Number(i % 3 === 0));
        return squeezable(
          { positions, normals, indices: Uint16Array.from(triangles.flat()) },
          0.02,
        );
      });
    const empty = { positions: new Float32Array(), indices: new Uint16Array() };
    fc.assert(
      fc.property(soup, soup, soup, (body, inner, outer) => {
        const layers = [
          layer('t0_a', 0, body),
          layer('t1_b', 1, inner, empty),
          layer('t2_c', 2, outer),
          layer('t2_d', 3),
        ];
        const fitted = withFit(layers, fit(layers));
        const chunks = fitted.flatMap((own) => own.chunks);
        expect(
          chunks
            .flatMap(({ positions, normals = [] }) => [...positions, ...normals])
            .every(Number.isFinite),
        ).toBe(true);
        expect(measureClipping(fitted, { sampleArea: 1e3 }).visibleArea).toBeGreaterThanOrEqual(0);
      }),
      { numRuns: 60 },
    );
  });
});
