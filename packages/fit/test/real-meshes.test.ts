import { fitSupport, fitTailor, measureClipping } from '@v/fit';
import { mountGame } from '@v/resolver';
import { buildFigure, createPoser, measureFigure } from '@v/rig';
import { mannequin, sampleInstall, sampleItem, WARDROBE } from '@v/sample';
import { garmentScore } from '@v/body-plan';
import { describe, expect, it } from 'vitest';
import { hasCorpus } from '@v/test-support/corpus';
import { REAL_BODY, REAL_JACKETS, REAL_SHIRTS, realLayer } from '@v/test-support/fit-scenes';
import { holesOf } from './holes.js';
import { withFit } from '@v/test-support/shapes';

function pokeOf(layers, inner) {
  const { pairs } = measureClipping(layers, { sampleArea: 1e-4 });
  return pairs.find((pair) => pair.inner === inner.name) ?? { visibleArea: 0, capArea: 0 };
}

describe.skipIf(!hasCorpus)('the game’s body, shirts and jackets', () => {
  describe.each([
    [REAL_SHIRTS[0], REAL_JACKETS[2]],
    [REAL_SHIRTS[1], REAL_JACKETS[3]],
    [REAL_SHIRTS[2], REAL_JACKETS[1]],
  ])('%s under %s', (...names) => {
    const dress = () => Promise.all([...names, ...REAL_BODY].map(realLayer));

    it('loses nine tenths of its poke to support, by movement alone', async () => {
      const layers = await dress();
      const before = pokeOf(layers, layers[0]).visibleArea;
      const fitted = withFit(layers, fitSupport(layers, { removeHidden: false }));
      expect(before).toBeGreaterThan(0.01);
      expect(pokeOf(fitted, layers[0]).visibleArea).toBeLessThan(0.1 * before);
    });

    it('has no hole where support dropped triangles', async () => {
      const layers = await dress();
      const { dropped, seen } = holesOf(layers, fitSupport(layers));
      expect(dropped).toBeGreaterThan(3000);
      expect(seen).toBe(0);
    }, 60_000);

    it('is tailored without being blown up by its caps', async () => {
      const layers = await dress();
      const result = fitTailor(layers);
      const { visibleArea, capArea } = pokeOf(withFit(layers, result), layers[0]);
      expect(visibleArea - capArea).toBeLessThan(2e-4);
      for (const index of [0, 1]) {
        const [before, after] = [layers, result.layers].map(
          (own) => own[index].chunks[0].positions,
        );
        const travel = after.reduce((sum, value, i) => sum + Math.abs(value - before[i]), 0);
        expect(travel / after.length).toBeLessThan(0.004);
      }
    });
  });

  it('is tailored alike when shifted, and not again', async () => {
    const layers = await Promise.all(
      [REAL_SHIRTS[2], REAL_JACKETS[1], ...REAL_BODY].map(realLayer),
    );
    const shifted = layers.map((own) => ({
      ...own,
      chunks: own.chunks.map((chunk) => ({
        ...chunk,
        positions: chunk.positions.map((x) => x + 1e-5),
      })),
    }));
    const result = fitTailor(layers);
    const [here, there] = [result, fitTailor(shifted)].map((own) =>
      own.layers
        .slice(0, 2)
        .flatMap(({ chunks }) => chunks.flatMap(({ positions }) => [...positions])),
    );
    expect(here.filter((value, at) => Math.abs(value - there[at]) > 5e-4)).toEqual([]);
    expect(result.layers[1].maxMove).toBeLessThan(0.06);
    expect(fitTailor(withFit(layers, result)).layers.filter(({ maxMove }) => maxMove > 0)).toEqual(
      [],
    );
  });

  it.each(REAL_JACKETS.slice(0, 2))('tucks the bulky %s under a T-shirt', async (name) => {
    const [jacket, shirt, ...body] = await Promise.all(
      [name, REAL_SHIRTS[0], ...REAL_BODY].map(realLayer),
    );
    const layers = [{ ...jacket, score: shirt.score - 1 }, shirt, ...body];
    const { visibleArea, capArea } = pokeOf(withFit(layers, fitTailor(layers)), jacket);
    expect(visibleArea - capArea).toBeLessThan(2e-4);
  });

  it.each([...REAL_SHIRTS, ...REAL_JACKETS])('leaves %s on its body as it is', async (name) => {
    const layers = await Promise.all([name, ...REAL_BODY].map(realLayer));
    expect(fitTailor(layers)).toMatchObject({
      notes: [],
      layers: layers.map(() => ({ maxMove: 0 })),
    });
  });
});

it('tailors the sample for a crouch', async () => {
  const game = await mountGame(sampleInstall());
  const plan = await game.plan({
    gender: 'female',
    wear: [sampleItem('TShirt'), sampleItem('Trousers')],
  });
  const poses = [{ clip: 'crouch', seconds: 0 }];
  const figure = buildFigure(plan, await game.load(plan), { fit: 'tailor', poses });
  const poser = createPoser(figure);
  poser.pose('crouch');
  expect(measureFigure(figure, { poser }).visibleArea).toBeLessThan(2e-4);
}, 60_000);

it('tailors the sample alike for a crouch when the whole scene is shifted', async () => {
  const game = await mountGame(sampleInstall());
  const wear = [sampleItem('TShirt'), sampleItem('Trousers')];
  const plan = await game.plan({ gender: 'male', wear });
  const figure = buildFigure(plan, await game.load(plan), { fit: 'off' });
  const poser = createPoser(figure);
  poser.pose('crouch');
  const parts = figure.parts.filter(({ planned }) => /^[tl][01]_/.test(planned.component));
  const [here, there] = [0, 1e-5].map((by) => {
    // The joints move too, so a matrix turns about the shifted place.
    const shifted = (value, i, all) =>
      i % 16 >= 12 && i % 16 < 15
        ? value + by * (1 - all[i - 12] - all[i - 8] - all[i - 4])
        : value;
    const layers = parts.map((part) => ({
      name: part.id,
      score: part.planned.score,
      body: part.planned.layer === 'body',
      poses: [poser.skinMatrices(part).map(shifted)],
      chunks: part.chunks.map((own) => ({ ...own, positions: own.positions.map((x) => x + by) })),
    }));
    return fitTailor(layers).layers;
  });
  const [first, second] = [here, there].map((layers) =>
    layers.flatMap(({ chunks }) => chunks.flatMap(({ positions }) => [...positions])),
  );
  expect(Math.max(...here.map(({ maxMove }) => maxMove))).toBeGreaterThan(0.01);
  expect(first.filter((value, at) => Math.abs(value - second[at]) > 5e-4)).toEqual([]);
}, 60_000);

describe.each(['female', 'male'])('the %s sample under support', (gender) => {
  const layerOf = ({ component, tags, mesh }) => ({
    name: component,
    score: garmentScore(component, tags),
    body: component[1] === '0',
    chunks: mesh().chunks,
  });
  const worn = (id) => layerOf(WARDROBE.find((garment) => garment.id === id).parts[gender]);

  it.each([
    ['Trousers', 'Boots'],
    ['Shoes', 'Trousers'],
  ])('has its %s go under its %s', (inner, outer) => {
    const layers = [worn(inner), worn(outer), layerOf(mannequin(gender).body)];
    const result = fitSupport(layers, { removeHidden: false });
    expect(result.layers[0].maxMove).toBeGreaterThan(0.002);
    expect(result.layers[1].movedVertices).toBe(0);
    expect(pokeOf(withFit(layers, result), layers[0]).visibleArea).toBeLessThan(2e-4);
  });
});
