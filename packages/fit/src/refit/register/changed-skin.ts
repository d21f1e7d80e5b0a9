import type { SignedDistance } from '../../geometry/signed-distance.js';
import { connectedComponents } from '../../geometry/graph.js';
import type { SurfaceGraph } from '../../geometry/surface-graph.js';

/** What counts as a difference between two skins. */
interface Tolerance {
  /** A narrower gap is none, in metres. */
  readonly gap: number;
  /** Nor is a connected gap of less volume, in cubic metres. */
  readonly volume: number;
}

/** Two meshes of one fingertip differ by this much. */
const SAME_SKIN: Tolerance = { gap: 0.0005, volume: 1.5e-6 };
/** The sides of a sculpt that was meant to be symmetric differ by this much. */
const SAME_SIDES: Tolerance = { gap: 0.003, volume: 1e-5 };
/** A gap is measured up to this width. */
const WIDE_GAP = 0.01;
/** Skin may slide this many nodes beyond a change, to share out its stretch. */
const MARGIN = 2;

/** Flags the patches that lie off `skin` beyond the tolerance. `side` -1 mirrors them first. */
function nodesOff(
  graph: SurfaceGraph,
  skin: SignedDistance,
  side: 1 | -1,
  tolerance: Tolerance,
): Uint8Array {
  const { positions, areas, starts, neighbours } = graph;
  const { closest } = skin;
  const gaps = areas.map((_, node) => {
    closest.point.load(positions, node).x *= side;
    if (closest.find(skin.bvh, -1, tolerance.gap)) return 0;
    closest.find(skin.bvh, -1, WIDE_GAP);
    return Math.sqrt(closest.squaredDistance);
  });
  const edges: number[] = [];
  gaps.forEach((gap, node) => {
    for (let at = starts[node]; gap > 0 && at < starts[node + 1]; at++) {
      if (gaps[neighbours[at]] > 0) edges.push(node, neighbours[at]);
    }
  });
  const regions = connectedComponents(gaps.length, edges, 2);
  const volumes = new Float32Array(gaps.length);
  regions.forEach((region, node) => (volumes[region] += gaps[node] * areas[node]));
  return Uint8Array.from(regions, (region) => Number(volumes[region] > tolerance.volume));
}

/** Whether a body is its own mirror image. */
export function isSymmetric(graph: SurfaceGraph, skin: SignedDistance): boolean {
  return !nodesOff(graph, skin, -1, SAME_SIDES).includes(1);
}

/** Flags the nodes that lie on `skin` with all their surroundings: they have no reason to move. */
export function unchangedNodes(graph: SurfaceGraph, skin: SignedDistance): Uint8Array {
  const { starts, neighbours } = graph;
  let changed = nodesOff(graph, skin, 1, SAME_SKIN);
  for (let ring = 0; ring < MARGIN; ring++) {
    const before = changed;
    changed = before.map((flag, node) => {
      for (let at = starts[node]; at < starts[node + 1]; at++) if (before[neighbours[at]]) return 1;
      return flag;
    });
  }
  return changed.map((flag) => 1 - flag);
}
