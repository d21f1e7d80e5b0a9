import { Vector } from '../../geometry/vector.js';
import type { SignedDistance } from '../../geometry/signed-distance.js';
import { rotate } from '../rotation.js';
import { COARSE_SPACING } from './align-limbs.js';
import type { Deformation } from './deformation.js';
import type { SurfaceGraph } from './surface-graph.js';

/** The distance between the nodes that follow the skin, in metres. */
export const FINE_SPACING = 0.02;
/** Two skins this close are the same one, meshed twice. */
const SAME_SKIN = 0.0007;
/** Skin further than this from a node, once the limbs are in place, belongs to something else. */
const REACH = 0.05;
const STIFFNESS = [0.3, 0.1, 0.03, 0.01];
/** The least cosine between a node's normal and its match's. */
const SAME_SIDE = 0.2;

const point = new Vector();
const offset = new Vector();
const normal = new Vector();
const rotation = new Vector();

/** Flags the nodes that lie on `skin` with all their surroundings: they have no reason to move. */
export function unchangedNodes(
  { positions, starts, neighbours }: SurfaceGraph,
  skin: SignedDistance,
): Uint8Array {
  let flags = new Uint8Array(starts.length - 1).map((_, node) => {
    skin.closest.point.load(positions, node);
    return skin.closest.find(skin.bvh, -1, SAME_SKIN) ? 1 : 0;
  });
  // Two different skins also meet along the lines where they cross. Eroding removes those.
  for (let ring = 0; ring < 2; ring++) {
    const before = flags;
    flags = before.map((flag, node) => {
      for (let at = starts[node]; at < starts[node + 1]; at++)
        if (!before[neighbours[at]]) return 0;
      return flag;
    });
  }
  return flags;
}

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

/** Lays the nodes on `skin`, leaving them free to slide along it to where they stretch least. */
export function alignSkin(source: Deformation, skin: SignedDistance): void {
  const { pinned, positions } = source;
  const triangles = new Int32Array(pinned.length).fill(-1);
  for (const stiffness of STIFFNESS) {
    for (let node = 0; node < pinned.length; node++) {
      if (pinned[node]) continue;
      triangles[node] = skin.query(point.load(positions, node), triangles[node]);
      const { gradient: out, distance: height } = skin;
      if (Math.abs(height) > REACH || skin.isBeyondBoundary(triangles[node], out)) continue;
      const facing = source.normalOf(node, normal).dot(out);
      if (facing > SAME_SIDE) source.pull(node, point.step(point, out, -height), out, facing, 0);
    }
    source.solve(stiffness);
  }
}
