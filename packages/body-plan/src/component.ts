import type { ChunkMask } from './masks/chunk-mask.js';

export type Json =
  string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

/** A mesh component of an appearance definition, after that definition's own overrides. */
export interface Component {
  readonly name: string;
  /** The depot path of a `.mesh` or `.morphtarget`. */
  readonly geometry: string;
  /** `default` when absent. */
  readonly meshAppearance?: string;
  /** Every chunk when absent. */
  readonly chunkMask?: ChunkMask;
  /** True when absent. */
  readonly enabled?: boolean;
  /** The part entity's tags, which set the garment score. */
  readonly visualTags?: readonly string[];
  /** The mesh's morphs, where known, so that a rule that names another is noted. */
  readonly morphNames?: readonly string[];
  /** The caller's own data. It is copied to the part unread. */
  readonly data?: Json;
}
