import { createBodyShape, fitSupport, measureClipping } from '@v/fit';
import { describe, expect, it } from 'vitest';
import { mannequin, WARDROBE } from '../src/index.js';

const SCORES = { Shoes: 50, Trousers: 60, TShirt: 70, Gloves: 80, Jacket: 120, Boots: 1050 };
const SQUARE_CM = 1e-4;

function shaped(chunk, morph) {
  const positions = chunk.positions.slice();
  morph?.vertices.forEach((vertex, slot) => {
    for (let axis = 0; axis < 3; axis++)
      positions[vertex * 3 + axis] += morph.positions[slot * 3 + axis];
  });
  return { ...chunk, positions };
}

/** The layers of a dressed mannequin, with the shape keys whose names hold `key` applied. */
function dress(gender, ids, key = 'none') {
  const withKey = (chunk) =>
    shaped(
      chunk,
      chunk.morphs.find(({ name }) => name.includes(key)),
    );
  const { body, arms, head } = mannequin(gender);
  const skin = [body, ...arms, head].flatMap((part) => part.mesh().chunks);
  const shape = createBodyShape(
    skin.map((chunk) => ({ ...chunk, shaped: withKey(chunk).positions })),
  );
  const garments = ids.map((name) => {
    const { chunks } = WARDROBE.find(({ id }) => id === name).parts[gender].mesh();
    const followed = shape.follow(chunks);
    return {
      name,
      score: SCORES[name],
      body: false,
      chunks: chunks.map((chunk, index) => withKey(shaped(chunk, followed[index]))),
    };
  });
  return [{ name: 'Skin', score: -1970, body: true, chunks: skin.map(withKey) }, ...garments];
}

const supported = (layers) =>
  fitSupport(layers).layers.map(({ chunks }, index) => ({ ...layers[index], chunks }));

const pokes = (layers) =>
  measureClipping(layers, { sampleArea: SQUARE_CM })
    .pairs.filter(({ visibleArea }) => visibleArea > SQUARE_CM)
    .map(({ inner, outer }) => `${inner} through ${outer}`)
    .sort();

describe.each(['female', 'male'])('the %s wardrobe', (gender) => {
  it('clips until garment support fits it', () => {
    const layers = dress(gender, ['Trousers', 'TShirt', 'Gloves', 'Jacket', 'Boots']);
    expect(pokes(layers)).toEqual(
      expect.arrayContaining(['TShirt through Jacket', 'Trousers through Boots']),
    );
    expect(pokes(supported(layers))).toEqual([]);
  });

  it('lets the trousers fall over the shoes', () => {
    expect(pokes(dress(gender, ['Shoes', 'Trousers']))).toEqual([]);
  });

  it('tucks the trousers into the boots by Boots_high alone', () => {
    expect(pokes(dress(gender, ['Trousers', 'Boots'], 'Boots_high'))).toEqual([]);
  });
});

it.each(['breast_small', 'breast_big'])('shows no skin through the clothes with %s', (key) => {
  expect(pokes(dress('female', ['TShirt', 'Jacket'], key))).toEqual(['TShirt through Jacket']);
});
