import type { Mesh as GltfMesh } from '@gltf-transform/core';

/** Stored in users' files, so it never changes. */
const EXTRA = 'vbodyHasBodyShape';

export const isMarkedBodyShaped = (mesh: GltfMesh | null): boolean =>
  mesh?.getExtras()[EXTRA] === true;

/** Records that the body's shape keys are in this garment's positions. See `hasBodyShape`. */
export function markBodyShaped(mesh: GltfMesh): void {
  mesh.setExtras({ ...mesh.getExtras(), [EXTRA]: true });
}
