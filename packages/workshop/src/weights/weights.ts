import { createFitCache } from '@v/fit';
import { memo } from '@v/resolver/internal';
import type { Body } from '../bodies/body.js';
import { editGarments, type EditOptions } from '../edit/edit-garments.js';
import { WorkshopError } from '../errors.js';
import type { JobResult, MeshReport } from '../job.js';
import { withWeights } from './skin-mesh.js';
import { type SkinnedBody, skinnedBody } from './skinned-body.js';

export interface WeightsReport extends MeshReport {
  readonly joints?: {
    readonly count: number;
    /** Those that the mesh lacked. */
    readonly added: readonly string[];
    /** Those that are neither the body's nor dangles. */
    readonly removed: readonly string[];
    /** Those that kept their weights. */
    readonly dangles: readonly string[];
  };
}

const without = (names: readonly string[], others: readonly string[]): string[] =>
  names.filter((name) => !others.includes(name));

/**
 * Skins each garment of the input from the body under it, and changes nothing else. Throws
 * `WorkshopError` if the job cannot be done.
 */
export function addWeights(options: EditOptions): Promise<JobResult<WeightsReport>> {
  const cache = createFitCache();
  const skinned = new Map<Body, SkinnedBody>();
  return editGarments(options, {
    suffix: 'weights',
    label: 'Transferring skin weights',
    async edit(before, { body }) {
      const under = await body();
      if (!under) return 'skipped';
      const source = memo(skinned, under, () => skinnedBody(under));
      if (source.chunks.length === 0) {
        throw new WorkshopError(
          'no-weights',
          `${under.name}: this body has no skin weights to give.`,
        );
      }
      const { mesh, dangles } = withWeights(before, source, cache);
      const [old, next] = [before.jointNames, mesh.jointNames];
      const joints = {
        count: next.length,
        added: without(next, old),
        removed: without(old, next),
        dangles,
      };
      return { mesh, report: { joints } };
    },
  });
}
