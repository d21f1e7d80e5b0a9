import type { SignedDistance } from '../../geometry/signed-distance.js';
import { connectedComponents } from '../components.js';
import type { SurfaceGraph } from './surface-graph.js';

/** Two skins this close, in metres, are the same one. */
const SAME_SKIN = 0.0005;
/** A gap is measured up to this width. */
const WIDE_GAP = 0.01;
/** A gap of less volume, in cubic metres, is the noise between two meshes of one fingertip. */
const NOISE_VOLUME = 1.5e-6;
/** A body whose sides differ nowhere by more than this volume was meant to be symmetric. */
const ASYMMETRY_VOLUME = 1e-5;
/** Skin may slide this many nodes beyond a change, to share out its stretch. */
const MARGIN = 2;

/** Flags the patches that lie off `skin` by more than `volume`. `side` -1 mirrors them first. */
function nodesOff(
  graph: SurfaceGraph,
  skin: SignedDistance,
  side: 1 | -1,
  volume: number,
): Uint8Array {
  const { positions, areas, starts, neighbours } = graph;
  const { closest } = skin;
  const gaps = areas.map((_, node) => {
    closest.point.load(positions, node).x *= side;
    if (closest.find(skin.bvh, -1, SAME_SKIN)) return 0;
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
  return Uint8Array.from(regions, (region) => Number(volumes[region] > volume));
}

/** Whether a body is its own mirror image. */
export function isSymmetric(graph: SurfaceGraph, skin: SignedDistance): boolean {
  return !nodesOff(graph, skin, -1, ASYMMETRY_VOLUME).includes(1);
}

/** Flags the nodes that lie on `skin` with all their surroundings: they have no reason to move. */
export function unchangedNodes(graph: SurfaceGraph, skin: SignedDistance): Uint8Array {
  const { starts, neighbours } = graph;
  let changed = nodesOff(graph, skin, 1, NOISE_VOLUME);
  for (let ring = 0; ring < MARGIN; ring++) {
    const before = changed;
    changed = before.map((flag, node) => {
      for (let at = starts[node]; at < starts[node + 1]; at++) if (before[neighbours[at]]) return 1;
      return flag;
    });
  }
  return changed.map((flag) => 1 - flag);
}
