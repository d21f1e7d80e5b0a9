import type { Material } from '@v/formats';
import type { Note } from '../notes.js';
import type { TraceStep } from '../tracer.js';

/** One appearance of a mesh, after patches and ArchiveXL's templates. */
export interface ResolvedMaterials {
  /** The appearance in use: the mesh's first, when it lacks the one asked for. */
  readonly appearance?: string;
  /** A material's name for each chunk that the appearance lists. */
  readonly names: readonly string[];
  /** Parallel to `names`; `null` where the name leads to no material. */
  readonly materials: readonly (Material | null)[];
  readonly notes: readonly Note[];
  readonly trace: readonly TraceStep[];
}
