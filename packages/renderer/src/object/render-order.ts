import type { Mesh } from 'three';
import type { DrawnPart } from './build-scene.js';

/**
 * The `renderOrder` of each mesh. All lie between −1 and 1, so that whatever a user puts before or
 * after the rest of a scene comes before or after V too.
 */
export function renderOrders(parts: readonly DrawnPart[]): Map<Mesh, number> {
  const scores = parts.map(({ part }) => part.planned.score).sort((a, b) => b - a);
  const orders = new Map<Mesh, number>();
  parts.forEach(({ part, chunks }, place) => {
    for (const [at, { kind, meshes }] of chunks.entries()) {
      // Outer layers go first, to spare the shading of what they hide.
      let order = scores.indexOf(part.planned.score) / parts.length / 2;
      if (kind === 'glass' || kind === 'eye-shell') order = 0;
      // Decals keep the plan's order, which puts covers last, ahead of other transparent things.
      if (kind === 'decal') order = (place + at / chunks.length) / parts.length / 2 - 0.5;
      for (const mesh of meshes) orders.set(mesh, order);
      // The core of a cover is blended over the skin, so it follows all that is solid.
      if (kind === 'decal' && meshes.length > 1) orders.set(meshes[0], 0.5);
    }
  });
  return orders;
}
