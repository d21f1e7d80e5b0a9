import { hasChunk, type Part } from '@v/body-plan';
import type { Material } from '@v/formats';
import type { FigurePartAssets } from './assets.js';
import type { PartBinding } from './figure.js';
import type { PreparedMesh } from './prepare-mesh.js';
import type { Shape } from '../shaping/shapes.js';

/** A part on its way into a figure. */
export interface Draft {
  readonly planned: Part;
  readonly assets: FigurePartAssets;
  readonly prepared: PreparedMesh;
  /** For each prepared chunk, what it draws with; `null` when it is masked or has no material. */
  readonly materials: readonly (Material | null)[];
  readonly binding: PartBinding;
  /** Each stage replaces it. */
  shape: Shape;
  /** Its shape before it followed the body's. Absent if it did not. */
  unshaped?: Shape;
  /** It is not on the body, so nothing moves it. */
  isMisplaced?: boolean;
  /** Some of it has no skin and no slot, and merely follows the nearest bone. */
  readonly isBoundByGuess?: boolean;
}

export type UnboundDraft = Omit<Draft, 'binding'>;

/** Settles which chunks draw. Gives the reason in words when the part has to count as lost. */
export function createDraft(
  planned: Part,
  assets: FigurePartAssets,
  prepared: PreparedMesh,
): UnboundDraft | string {
  if (prepared.fault) return `${planned.geometry}: ${prepared.fault}`;
  const wanted = prepared.indexes.map(
    (index, at) => hasChunk(planned.chunkMask, index) && prepared.chunks[at].indices.length > 0,
  );
  const materials = prepared.indexes.map((index, at) =>
    wanted[at] ? (assets.materials[index] ?? null) : null,
  );
  const isCover = planned.censor === 'cover';
  if (isCover && !materials.some(Boolean)) return `${planned.geometry} has no chunk to draw`;
  // A chunk with no material is not drawn, which would leave a hole in the cover.
  const bare = materials.findIndex((material, at) => wanted[at] && !material);
  if (isCover && bare >= 0) {
    return `${planned.geometry} has no material for chunk ${prepared.indexes[bare]}`;
  }
  return { planned, assets, prepared, materials, shape: prepared };
}
