import type { MeshChunk } from '@v/formats';
import { contentKey } from '../content-key.js';
import type { Draft } from './draft.js';
import type { FigureChunk, FigurePart } from './figure.js';
import type { FittedPart } from '../layering/fit-parts.js';
import type { Recent } from '../recent.js';

export type FinishedChunks = readonly FigureChunk[];

const CHANGING_ARRAYS = ['positions', 'normals', 'tangents', 'indices'] as const;

/** Empty for a chunk that is still as its file has it. */
function describeChanges(chunk: MeshChunk, source: MeshChunk): string {
  return CHANGING_ARRAYS.map((name) => {
    const array = chunk[name];
    return array && array !== source[name] ? ` ${name[0]}${contentKey(array)}` : '';
  }).join('');
}

/** A part whose key has not changed gets the very chunks that it had before. */
export function finishPart(
  draft: Draft,
  fitted: FittedPart | undefined,
  finished: Recent<FinishedChunks>,
): FigurePart {
  const { planned, assets, prepared, materials, binding } = draft;
  const drawn = (fitted ?? draft.shape).chunks.flatMap((chunk, at) => {
    const material = materials[at];
    if (!material) return [];
    return {
      chunk,
      at,
      material,
      suffix: `#${prepared.indexes[at]}${describeChanges(chunk, prepared.chunks[at])}`,
    };
  });
  const key = assets.key + drawn.map(({ suffix }) => suffix).join('');
  const chunks = finished.get(key, () =>
    drawn.map(({ chunk, at, material, suffix }): FigureChunk => {
      const { positions, normals, tangents, uvs, uvs1, colors, indices, twoSided } = chunk;
      return {
        index: prepared.indexes[at],
        key: prepared.key + suffix,
        material,
        positions,
        normals,
        tangents,
        uvs,
        uvs1,
        colors,
        indices,
        twoSided,
        skin: prepared.skins[at],
        source: prepared.chunks[at],
      };
    }),
  );
  return {
    id: planned.id,
    planned,
    key,
    chunks,
    binding,
    followsBody: draft.unshaped !== undefined,
    fit: fitted?.fit,
  };
}
