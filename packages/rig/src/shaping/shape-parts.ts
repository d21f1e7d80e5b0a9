import type { Part, Plan } from '@v/body-plan';
import { createBodyShape, type BodyShape } from '@v/fit';
import type { MeshChunk } from '@v/formats';
import type { Draft } from '../figure/draft.js';
import type { FigureOptions } from '../figure/figure.js';
import { isCloth } from '../layering/layer-roles.js';
import type { Recent } from '../recent.js';
import type { Shaper } from './shapes.js';

export interface ShapeCaches {
  readonly shaper: Shaper;
  readonly bodies: Recent<BodyShape>;
}

/** Creator morphs at full weight. A GLB's own weights hold where no rule sets the key. */
export function restingWeights(
  chunks: readonly MeshChunk[],
  planned: Part,
  plan: Plan,
): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { morphs } of chunks) {
    for (const { name, defaultWeight } of morphs)
      if (defaultWeight) weights.set(name, defaultWeight);
  }
  for (const { morph } of planned.ruleMorphs) weights.delete(morph);
  for (const name of plan.morphs) weights.set(name, 1);
  return weights;
}

/** Clothes follow the shape keys of the trunk and legs, and not those of the face or nails. */
export const shapesClothes = (planned: Part): boolean =>
  planned.layer === 'body' && planned.section !== 'head' && planned.section !== 'arms';

/** An item follows even if it is named as a body part, as skintight ones are so as not to be squeezed. */
export const canFollowBody = (planned: Part): boolean =>
  planned.layer === 'body' ? planned.section === 'item' : planned.section !== 'head';

const followsBody = ({ planned, shape, isMisplaced }: Draft): boolean =>
  !isMisplaced && !shape.chunks.some((chunk) => chunk.hasBodyShape) && canFollowBody(planned);

/**
 * Creator morphs, then the body's shape on the parts that have no keys for it, then rule morphs.
 * Returns the parts that would have followed the body if `shapeTransfer` had been on.
 */
export function shapeParts(
  drafts: readonly Draft[],
  plan: Plan,
  { shapeTransfer = true, fit }: FigureOptions,
  { shaper, bodies }: ShapeCaches,
): Draft[] {
  const reshaped = new Map<string, Parameters<typeof createBodyShape>[0]>();
  const unshaped: Draft[] = [];
  for (const draft of drafts) {
    const rest = draft.shape;
    const shape = (draft.shape = shaper.morph(
      rest,
      restingWeights(rest.chunks, draft.planned, plan),
    ));
    if (shape === rest) unshaped.push(draft);
    else if (shapesClothes(draft.planned)) {
      const chunks = rest.chunks.map(({ positions, indices }, at) => ({
        positions,
        indices,
        shaped: shape.chunks[at].positions,
      }));
      reshaped.set(shape.key, chunks);
    }
  }

  const followers = reshaped.size > 0 ? unshaped.filter(followsBody) : [];
  for (const draft of shapeTransfer ? followers : []) {
    // Only the tailor mends the clipping that less ease can bring.
    const takesUpEase = fit === 'tailor' && isCloth(draft.planned, draft.materials);
    const bodyKey = [takesUpEase, ...[...reshaped.keys()].sort()].join();
    draft.unshaped = draft.shape;
    draft.shape = shaper.follow(draft.shape, bodyKey, () =>
      bodies.get(bodyKey, () => createBodyShape([...reshaped.values()].flat(), { takesUpEase })),
    );
  }

  for (const draft of drafts) {
    const weights = new Map(draft.planned.ruleMorphs.map(({ morph, value }) => [morph, value]));
    draft.shape = shaper.morph(draft.shape, weights);
  }
  return shapeTransfer ? [] : followers;
}
