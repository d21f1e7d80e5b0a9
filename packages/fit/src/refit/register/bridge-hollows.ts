import { Vector } from '../../geometry/vector.js';
import type { Deformation } from './deformation.js';
import type { SurfaceGraph } from '../../geometry/surface-graph.js';

/** Cloth bends into a hollow by this much more, per metre, than the source's skin did. */
const MAX_CURVATURE = 6;
/** Two edges of a node form a line across it when their cosine is below this. */
const STRAIGHT = -0.8;
const SWEEPS = 20;

const first = new Vector();
const second = new Vector();
const normal = new Vector();

/** Each line of two edges across a free node, as the node and the two ends. */
function linesAcross(
  { positions, starts, neighbours }: SurfaceGraph,
  pinned: Uint8Array,
): number[] {
  const lines: number[] = [];
  for (let node = 0; node < pinned.length; node++) {
    if (pinned[node]) continue;
    for (let a = starts[node]; a < starts[node + 1]; a++) {
      first.between(positions, node, neighbours[a]).normalize();
      for (let b = a + 1; b < starts[node + 1]; b++) {
        second.between(positions, node, neighbours[b]).normalize();
        if (first.dot(second) < STRAIGHT) lines.push(node, neighbours[a], neighbours[b]);
      }
    }
  }
  return lines;
}

/**
 * Lifts the nodes out of hollows that are sharper than on the source, as taut cloth spans a
 * cleavage. The garment itself already says how it treats the old ones. Returns each node's lift.
 */
export function bridgeHollows(fine: Deformation): Float32Array {
  const { rest, positions, pinned } = fine;
  const lines = linesAcross(rest, pinned);
  const normals = new Float32Array(positions.length);
  for (let node = 0; node < pinned.length; node++) fine.normalOf(node, normal).store(normals, node);

  // A line may sag below its chord by a depth. `shares` places the node along that chord.
  const shares = new Float32Array(lines.length / 3);
  const sags = new Float32Array(lines.length / 3);
  const sagOf = (line: number, points: Float32Array): number => {
    const node = lines[3 * line];
    const towardsFirst = first.between(points, node, lines[3 * line + 1]).dot(normal);
    const towardsSecond = second.between(points, node, lines[3 * line + 2]).dot(normal);
    return towardsFirst + shares[line] * (towardsSecond - towardsFirst);
  };
  for (let line = 0; line < sags.length; line++) {
    const node = lines[3 * line];
    const a = first.between(positions, node, lines[3 * line + 1]).length();
    const b = second.between(positions, node, lines[3 * line + 2]).length();
    shares[line] = a / (a + b || 1);
    normal.load(rest.normals, node);
    sags[line] = Math.max(0, sagOf(line, rest.positions)) + (MAX_CURVATURE * a * b) / 2;
  }

  const lifts = new Float32Array(pinned.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let line = 0; line < sags.length; line++) {
      const node = lines[3 * line];
      normal.load(normals, node);
      const lift = sagOf(line, positions) - sags[line];
      if (lift <= 0) continue;
      lifts[node] += lift;
      normal.addTo(positions, node, lift);
    }
  }
  fine.fitRotations();
  return lifts;
}
