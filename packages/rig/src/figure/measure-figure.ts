import { measureClipping, type Clipping, type FitLayer } from '@v/fit';
import type { Poser } from '../pose/poser-types.js';
import { skinChunk } from '../pose/skin-chunk.js';
import type { Figure, FigurePart } from './figure.js';
import { isCloth, isSeeThrough } from '../layering/layer-roles.js';

/** Where a figure's layers poke through each other. Pairs name their layers by part id. */
export interface FigureClipping extends Omit<Clipping, 'depths'> {
  /** By part id, for each of the part's chunks: how far each vertex pokes out, in metres. */
  readonly heat: ReadonlyMap<string, readonly Float32Array[]>;
}

export interface MeasureOptions {
  /** Measures the pose that it is in. Without it, the bind pose. */
  readonly poser?: Poser;
  /** Square metres of surface per sample. Larger is quicker and coarser. */
  readonly sampleArea?: number;
}

function toLayer(part: FigurePart, poser: Poser | undefined): FitLayer {
  const matrices = poser?.skinMatrices(part);
  const body = part.planned.layer === 'body';
  const drawn = part.chunks.map((chunk) => ({
    positions: (matrices ? skinChunk(chunk, matrices) : chunk).positions,
    indices: chunk.indices,
    seeThrough: isSeeThrough(chunk.material),
  }));
  // The measure finds inside and outside from the body, so it needs the skin that the fit hid too.
  const whole = part.chunks.flatMap(({ indices, source }, at) =>
    body && indices.length < source.indices.length
      ? { ...drawn[at], indices: source.indices, masked: true }
      : [],
  );
  return { name: part.id, score: part.planned.score, body, chunks: [...drawn, ...whole] };
}

/** Measures what is drawn of the body and the clothes. Decals, hair and eyes are left out. */
export function measureFigure(
  figure: Pick<Figure, 'parts'>,
  { poser, sampleArea }: MeasureOptions = {},
): FigureClipping {
  const parts = figure.parts.filter(({ planned, chunks }) => {
    const materials = chunks.map(({ material }) => material);
    return planned.layer === 'body' || isCloth(planned, materials);
  });
  const layers = parts.map((part) => toLayer(part, poser));
  const { depths, ...totals } = measureClipping(layers, { sampleArea });
  return {
    ...totals,
    heat: new Map(
      parts.map(({ id, chunks }, layer) => [id, depths[layer].slice(0, chunks.length)]),
    ),
  };
}
