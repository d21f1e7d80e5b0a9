import type { SignedDistance } from '../../geometry/signed-distance.js';
import { SpaceWarp } from '../space-warp.js';
import { alignLimbs, COARSE_SPACING } from './align-limbs.js';
import { alignSkin, FINE_SPACING, follow, unchangedNodes } from './align-skin.js';
import { type BodySurface, joinBody } from './body-surface.js';
import { Deformation } from './deformation.js';
import { coarsen, meshGraph, type SurfaceGraph } from './surface-graph.js';

/** How one body becomes another. It serves any number of garments. */
export interface Registration {
  /** @internal */
  readonly source: SignedDistance;
  /** @internal */
  readonly target: SignedDistance;
  /** @internal */
  readonly warp: SpaceWarp;
}

const graphOf = ({ surface, normals }: SignedDistance): SurfaceGraph =>
  meshGraph(surface.positions, normals, surface.triangles);

/**
 * Matches the skin of one body to another's. They need share no vertices, UVs or joints.
 * Throws `RegistrationError` when they cannot be matched.
 */
export function registerBodies(
  from: readonly BodySurface[],
  to: readonly BodySurface[],
): Registration {
  const source = joinBody(from, 'source');
  const target = joinBody(to, 'target');

  const fineGraph = coarsen(graphOf(source), FINE_SPACING);
  const fine = new Deformation(fineGraph, unchangedNodes(fineGraph, target));
  const coarseGraph = coarsen(fineGraph, COARSE_SPACING);
  const pinned = Uint8Array.from(coarseGraph.seeds, (seed) => fine.pinned[seed]);
  const coarse = new Deformation(coarseGraph, pinned);

  const overlap = alignLimbs(coarse, coarsen(graphOf(target), COARSE_SPACING));
  follow(fine, coarse, coarseGraph.parents);
  alignSkin(fine, target);
  return { source, target, warp: new SpaceWarp(fine), overlap, fine, coarse } as Registration;
}
