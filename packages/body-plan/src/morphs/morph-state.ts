import type { MorphInfluence } from './morph-rules.js';

/** One slot's morph weights, and which of them rules have set. */
export interface MorphState {
  readonly weights: Readonly<Record<string, number>>;
  readonly managed: readonly string[];
}

/**
 * A slot's weights after an outfit change. A morph that rules set before and no longer do
 * returns to 0; one that they never set keeps its weight.
 */
export function applyMorphInfluences(
  previous: MorphState,
  influences: readonly MorphInfluence[],
  slot: string,
): MorphState {
  const own = influences.filter((influence) => influence.targetSlot === slot);
  return {
    weights: Object.fromEntries([
      ...Object.entries(previous.weights),
      ...previous.managed.map((morph) => [morph, 0]),
      ...own.map(({ morph, value }) => [morph, value]),
    ]),
    managed: own.map(({ morph }) => morph),
  };
}
