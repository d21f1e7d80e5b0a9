import type { Reason } from '../reason.js';

/**
 * How a part takes part in layering. The `body` is what clothes rest on. A `decal`, such as a
 * tattoo or the underwear cover, moves with the skin under it. Only a `garment` squeezes or is
 * squeezed.
 */
export type LayerKind = 'body' | 'decal' | 'garment';

export interface Layer {
  /** The garment score, plus the garment offset where offsets are on. */
  readonly score: number;
  readonly layer: LayerKind;
}

const KIND_ORDER = { body: 0, decal: 1, garment: 2 };

/** Innermost first: body, decals, then garments by score. Ties keep their order. */
export function orderLayers<T extends Layer>(layers: readonly T[]): T[] {
  return layers.toSorted((a, b) => KIND_ORDER[a.layer] - KIND_ORDER[b.layer] || a.score - b.score);
}

export interface SqueezeVerdict {
  readonly squeezes: boolean;
  readonly reason: Reason;
}

/** Whether `outer` may squeeze `inner`. */
export function maySqueeze(outer: Layer, inner: Layer): SqueezeVerdict {
  const no = (
    code: 'not-a-garment' | 'never-squeezed' | 'equal-scores' | 'lower-score',
    message: string,
  ): SqueezeVerdict => ({
    squeezes: false,
    reason: { code, message },
  });
  if (outer.layer !== 'garment') return no('not-a-garment', `a ${outer.layer} squeezes nothing`);
  if (inner.layer !== 'garment') return no('never-squeezed', `a ${inner.layer} is never squeezed`);
  if (outer.score === inner.score) return no('equal-scores', `both score ${outer.score}`);
  if (outer.score < inner.score) return no('lower-score', `${outer.score} is below ${inner.score}`);
  return {
    squeezes: true,
    reason: { code: 'higher-score', message: `${outer.score} is above ${inner.score}` },
  };
}
