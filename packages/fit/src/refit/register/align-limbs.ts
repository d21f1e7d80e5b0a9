import { Vector } from '../../geometry/vector.js';
import { COARSE_SPACING } from './body.js';
import type { Deformation, Guides } from './deformation.js';
import { areaOf, type SurfaceGraph } from '../../geometry/surface-graph.js';

/** Each round is softer than the last: limbs swing into place first, and then change their girth. */
const STIFFNESS = Array.from({ length: 16 }, (_, round) => 12 * 0.75 ** round);
/** A unit of difference between two normals counts as this distance, in metres. */
const NORMAL_LENGTH = 0.08;
/** How firmly a match holds along the surface, where nodes should mostly slide. */
const GRIP = 0.05;
/** A guide counts for this much of a match: it places skin along a limb, and not across it. */
const GUIDE_WEIGHT = 0.3;

const goal = new Vector();
const normal = new Vector();

/** The nearest node of the other graph, by position and normal together. */
interface Nearest {
  readonly nodes: Int32Array;
  readonly squaredDistances: Float32Array;
}

const nearestFor = (count: number): Nearest => ({
  nodes: new Int32Array(count),
  squaredDistances: new Float32Array(count),
});

/** Comparing every pair is quicker than building a tree for a few hundred moving nodes. */
function match(source: Deformation, target: SurfaceGraph, forth: Nearest, back: Nearest): void {
  const { positions, normals } = target;
  const backDistances = back.squaredDistances.fill(Infinity);
  for (let node = 0; node < forth.nodes.length; node++) {
    const { x, y, z } = goal.load(source.positions, node);
    source.normalOf(node, normal);
    let least = Infinity;
    for (let other = 0; other < backDistances.length; other++) {
      const dx = positions[3 * other] - x;
      const dy = positions[3 * other + 1] - y;
      const dz = positions[3 * other + 2] - z;
      let squared = dx * dx + dy * dy + dz * dz;
      if (squared >= least && squared >= backDistances[other]) continue;
      squared += 2 * NORMAL_LENGTH ** 2 * (1 - normal.dotAt(normals, other));
      if (squared < least) {
        least = squared;
        forth.nodes[node] = other;
      }
      if (squared < backDistances[other]) {
        backDistances[other] = squared;
        back.nodes[other] = node;
      }
    }
    forth.squaredDistances[node] = least;
  }
}

/**
 * How far a match is believed, from 0 to 1. It is not when its other end has a far better one,
 * as when an arm that only one body has reaches for the other's trunk.
 */
function trust(own: Nearest, node: number, others: Nearest): number {
  const best = others.squaredDistances[own.nodes[node]] + COARSE_SPACING ** 2;
  const excess = own.squaredDistances[node] / (3 * best);
  return excess < 1 ? (1 - excess * excess) ** 2 : 0;
}

/** The share of each body's area that found its like on the other. */
export interface Overlap {
  readonly source: number;
  readonly target: number;
}

const matchedShare = (graph: SurfaceGraph, { squaredDistances }: Nearest): number =>
  areaOf(graph, (node) => squaredDistances[node] < (1.5 * COARSE_SPACING) ** 2) / areaOf(graph);

/** Non-rigid ICP between two coarse graphs, with matches in both directions. */
export function alignLimbs(source: Deformation, target: SurfaceGraph, guides: Guides): Overlap {
  const { areas } = source.rest;
  const forth = nearestFor(areas.length);
  const back = nearestFor(target.areas.length);
  const pull = (node: number, other: number, weight: number): void => {
    source.normalOf(node, normal).addFrom(target.normals, other, 1).normalize();
    source.pull(
      node,
      goal.load(target.positions, other),
      normal,
      weight / COARSE_SPACING ** 2,
      GRIP,
    );
  };
  for (const [node, guide] of guides) if (!source.pinned[node]) guide.store(source.positions, node);
  for (const stiffness of STIFFNESS) {
    match(source, target, forth, back);
    for (let node = 0; node < areas.length; node++) {
      pull(node, forth.nodes[node], areas[node] * trust(forth, node, back));
    }
    for (let other = 0; other < target.areas.length; other++) {
      pull(back.nodes[other], other, target.areas[other] * trust(back, other, forth));
    }
    source.pullToGuides(guides, GUIDE_WEIGHT);
    source.solve(stiffness);
  }
  return { source: matchedShare(source.rest, forth), target: matchedShare(target, back) };
}
