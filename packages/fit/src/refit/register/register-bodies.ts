import type { SignedDistance } from '../../geometry/signed-distance.js';
import { SpaceWarp } from '../space-warp.js';
import { alignLimbs } from './align-limbs.js';
import { alignSkin, follow } from './align-skin.js';
import { type BodySurface, prepareBody } from './body.js';
import { bridgeHollows } from './bridge-hollows.js';
import { isSymmetric, unchangedNodes } from './changed-skin.js';
import { checkMatch } from './check-match.js';
import { Deformation } from './deformation.js';
import { jointGuides, openingGuides, uvGuides } from './guides.js';

/** How one body becomes another, for `refitGarment`. It serves any number of garments. */
export interface Registration {
  /** @internal */
  readonly source: SignedDistance;
  /** @internal */
  readonly target: SignedDistance;
  /** @internal */
  readonly warp: SpaceWarp;
  /** The share of the source's skin that the target has too, from 0 to 1. Cloth over the rest is not fitted. */
  readonly coverage: number;
}

/**
 * Matches the skin of one body to another's. They need share no vertices, UVs or joints.
 * Throws `RegistrationError` when they cannot be matched.
 */
export function registerBodies(
  from: readonly BodySurface[],
  to: readonly BodySurface[],
): Registration {
  const source = prepareBody(from, 'source');
  const target = prepareBody(to, 'target');
  const fine = new Deformation(source.fine, unchangedNodes(source.fine, target.skin));
  const pinned = Uint8Array.from(source.coarse.seeds, (seed) => fine.pinned[seed]);
  const coarse = new Deformation(source.coarse, pinned);

  const byJoints = jointGuides(source, target);
  const overlap = alignLimbs(coarse, target.coarse, byJoints);
  follow(fine, coarse, source.coarse.parents);
  checkMatch(fine, target.fine, overlap);
  alignSkin(fine, target.skin, openingGuides(source, target, fine), byJoints.size > 0);
  const byUvs = uvGuides(source, target, fine);
  if (byUvs.size > 0) alignSkin(fine, target.skin, byUvs, false);

  const symmetric = [source, target].every((body) => isSymmetric(body.fine, body.skin));
  const lifts = bridgeHollows(fine);
  const warp = new SpaceWarp(fine, lifts, symmetric);
  return { source: source.skin, target: target.skin, warp, coverage: overlap.source };
}
