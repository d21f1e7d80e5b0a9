import type { MeshChunk } from '@v/formats';
import type { ItemLook } from '@v/resolver/internal';
import type { ClippingCell } from '../report/report.js';

/** One shape of an item, or several items together, on one gender's body. */
export interface Fitting {
  /** The looks that have this shape. */
  readonly looks: readonly ItemLook[];
  /** The chunks of the body that the item hides, at rest. Empty for items worn together. */
  readonly hiddenSkin: readonly MeshChunk[];
  /** What the item draws, at rest. */
  readonly cloth: readonly MeshChunk[];
  readonly cells: readonly ClippingCell[];
}
