import { createFitCache } from '@v/fit';
import { movesOf } from '@v/fit/internal';
import type { Mesh } from '@v/formats';
import { chunksOf } from '../bodies/body.js';
import { editGarments, type EditOptions } from '../edit/edit-garments.js';
import type { JobOptions, JobResult, MeshReport } from '../job.js';
import { hasSoundSupport, supportKeptNote, withSupport } from './bake-mesh.js';

export interface SupportJobOptions extends EditOptions {
  /** Also makes it anew for a mesh that has its own. */
  readonly replace?: boolean;
}

export interface SupportReport extends MeshReport {
  /** The longest offset that was written. */
  readonly maxOffsetMm?: number;
}

function longestOffsetMm(mesh: Mesh): number {
  const chunks = mesh.chunks.map(({ positions, garment }) => ({
    positions: positions.map((value, at) => value + garment!.offsets![at]),
  }));
  return movesOf(mesh, { chunks }).maxMoveMm;
}

/**
 * Gives each garment of the input the offsets, weights and caps by which the game squeezes it under
 * other clothes, and changes nothing else. Throws `WorkshopError` if the job cannot be done.
 */
export function addSupport(options: SupportJobOptions): Promise<JobResult<SupportReport>> {
  const cache = createFitCache();
  return editGarments(options, {
    suffix: 'support',
    label: 'Adding garment support',
    async edit(mesh, { path, notes, body }) {
      if (!options.replace && hasSoundSupport(mesh)) {
        notes.push(supportKeptNote(path));
        return 'kept';
      }
      const under = await body();
      if (!under) return 'skipped';
      const baked = withSupport(mesh, chunksOf(under), cache);
      return { mesh: baked, report: { maxOffsetMm: longestOffsetMm(baked) } };
    },
  });
}

/** Strips the garment support from each garment of the input. It needs no body. */
export function removeSupport(options: JobOptions): Promise<JobResult> {
  return editGarments(options, {
    suffix: 'no_support',
    label: 'Removing garment support',
    async edit(mesh) {
      if (!mesh.chunks.some(({ garment }) => garment)) return 'unchanged';
      const chunks = mesh.chunks.map((chunk) => ({ ...chunk, garment: undefined }));
      return { mesh: { ...mesh, chunks } };
    },
  });
}
