import { createBodyShape } from '@v/fit';
import type { Morph } from '@v/formats';
import type { Figure, FigureChunk, FigurePart } from '../figure/figure.js';
import { applyMorphs, type WeightedMorph } from './morphs.js';
import { canFollowBody, restingWeights, shapesClothes } from './shape-parts.js';

/** A chunk before its shape keys, and those keys. At their weights they give the figure's chunk. */
export interface KeyedChunk {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly keys: readonly WeightedMorph[];
}

type Keys = Map<FigureChunk, WeightedMorph[]>;

const shapeOf = ({ source, positions, normals }: FigureChunk) => ({
  ...source,
  positions,
  normals,
});

function ownKeys(
  { planned, chunks }: FigurePart,
  { plan }: Figure,
): [FigureChunk, WeightedMorph[]][] {
  const weights = restingWeights(
    chunks.map(({ source }) => source),
    planned,
    plan,
  );
  for (const { morph, value } of planned.ruleMorphs) weights.set(morph, value);
  return chunks.map((chunk) => [
    chunk,
    chunk.source.morphs
      .filter(({ vertices }) => vertices.length > 0)
      .map((morph) => ({ morph, weight: weights.get(morph.name) ?? 0 })),
  ]);
}

/** Gives one of the body's keys to the parts that lie over it. */
function transferKey(
  { morph: { name }, weight }: WeightedMorph,
  body: readonly FigureChunk[],
  followers: readonly FigurePart[],
  keys: Keys,
): void {
  // The parts already follow the keys that are on, so such a key is measured by turning it off.
  const step = weight > 0 ? -1 : 1;
  const change = createBodyShape(
    body.map((chunk) => {
      const morphs = chunk.source.morphs
        .filter((morph) => morph.name === name)
        .map((morph) => ({ morph, weight: step }));
      return {
        positions: chunk.positions,
        indices: chunk.source.indices,
        shaped: applyMorphs(shapeOf(chunk), morphs).positions,
      };
    }),
  );
  for (const { chunks } of followers) {
    change.follow(chunks.map(shapeOf)).forEach((moved, at) => {
      if (!moved) return;
      const [positions, normals] = [moved.positions, moved.normals].map((deltas) =>
        deltas?.map((delta) => step * delta),
      );
      const morph: Morph = { name, vertices: moved.vertices, positions: positions!, normals };
      keys.get(chunks[at])!.push({ morph, weight });
    });
  }
}

/**
 * The shape keys of each chunk of a figure, with the weights that she has. Clothes, decals and
 * covers get the body's keys too, so that they follow when one is changed later.
 */
export function shapeKeysOf(figure: Figure): Map<FigureChunk, KeyedChunk> {
  const parts = [...figure.parts, ...figure.standby];
  const keys: Keys = new Map(parts.flatMap((part) => ownKeys(part, figure)));
  const body = figure.parts
    .filter(({ planned }) => shapesClothes(planned))
    .flatMap(({ chunks }) => chunks);
  const bodyKeys = new Map(
    body.flatMap((chunk) => keys.get(chunk)!).map((key) => [key.morph.name, key]),
  );
  const followers = parts.filter(
    ({ planned, chunks }) =>
      canFollowBody(planned) &&
      !chunks.some(({ source }) => source.morphs.some(({ name }) => bodyKeys.has(name))),
  );
  for (const key of bodyKeys.values()) transferKey(key, body, followers, keys);

  return new Map(
    Array.from(keys, ([chunk, own]) => {
      const { positions, normals } = applyMorphs(
        shapeOf(chunk),
        own.map(({ morph, weight }) => ({ morph, weight: -weight })),
      );
      return [chunk, { positions, normals, keys: own }];
    }),
  );
}
