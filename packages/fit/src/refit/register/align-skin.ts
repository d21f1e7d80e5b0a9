import { Vector } from '../../geometry/vector.js';
import type { SignedDistance } from '../../geometry/signed-distance.js';
import { rotate } from '../rotation.js';
import { COARSE_SPACING } from './body.js';
import type { Deformation, Guides } from './deformation.js';

/** Skin further than this from a node, once the limbs are in place, belongs to something else. */
const REACH = 0.05;
const STIFFNESS = [0.3, 0.1, 0.03, 0.01];
/** The least cosine between a node's normal and its match's. */
const SAME_SIDE = 0.2;
/** Low enough that the skin's shape still decides how high a guided node lies. */
const GUIDE_WEIGHT = 0.25;
/** How firmly a placed node holds its place, against one edge. */
const PLACE_WEIGHT = 0.5;

const point = new Vector();
const offset = new Vector();
const normal = new Vector();
const rotation = new Vector();

/** Moves each fine node as the coarse nodes round it moved. */
export function follow(fine: Deformation, coarse: Deformation, parents: Int32Array): void {
  const { starts, neighbours } = coarse.rest;
  for (let node = 0; node < parents.length; node++) {
    if (fine.pinned[node]) continue;
    const parent = parents[node];
    let total = 0;
    point.set(0, 0, 0);
    for (let at = starts[parent] - 1; at < starts[parent + 1]; at++) {
      const near = at < starts[parent] ? parent : neighbours[at];
      offset.load(fine.rest.positions, node).addFrom(coarse.rest.positions, near, -1);
      const weight = 1 / (offset.dot(offset) + COARSE_SPACING ** 2) ** 4;
      rotate(offset, rotation.load(coarse.rotations, near)).addFrom(coarse.positions, near, 1);
      point.step(point, offset, weight);
      total += weight;
    }
    point.scale(1 / total).store(fine.positions, node);
  }
  fine.fitRotations();
}

/**
 * Lays the nodes on `skin`. Those with no guide slide along it to where they stretch least, unless
 * they are `placed` already: then they only even out the stretch among their near neighbours.
 */
export function alignSkin(
  source: Deformation,
  skin: SignedDistance,
  guides: Guides,
  placed: boolean,
): void {
  const { pinned, positions } = source;
  const start = positions.slice();
  const triangles = new Int32Array(pinned.length).fill(-1);
  for (const stiffness of STIFFNESS) {
    for (let node = 0; node < pinned.length; node++) {
      if (pinned[node]) continue;
      if (placed) source.pullToPoint(node, point.load(start, node), PLACE_WEIGHT * stiffness);
      triangles[node] = skin.query(point.load(positions, node), triangles[node]);
      const { gradient, distance } = skin;
      if (Math.abs(distance) > REACH || skin.isBeyondBoundary(triangles[node], gradient)) continue;
      const facing = source.normalOf(node, normal).dot(gradient);
      if (facing < SAME_SIDE) continue;
      source.pull(node, point.step(point, gradient, -distance), gradient, facing, 0);
    }
    source.pullToGuides(guides, GUIDE_WEIGHT);
    source.solve(stiffness);
  }
}
