import type { Face } from './surface.js';
import { edgeKey } from './surface.js';
import type { Vec2, Vec3 } from './vector.js';

/** Catmull-Clark subdivision of one topology, ready for any positions. */
export interface Subdivision {
  readonly faces: readonly Face[];
  readonly refine: (points: readonly Vec3[]) => Vec3[];
}

/** Subdivides quads `levels` times. Cage points keep their indexes; UVs are split linearly. */
export function subdivision(
  cage: readonly Face[],
  pointCount: number,
  levels: number,
): Subdivision {
  const steps: Step[] = [];
  let faces = cage;
  for (let level = 0, count = pointCount; level < levels; level++) {
    const step = split(faces, count);
    steps.push(step);
    count += faces.length + step.edges.length / 4;
    faces = step.faces;
  }
  const refine = (points: readonly Vec3[]): Vec3[] => {
    const [x, y, z] = [0, 1, 2].map((axis) =>
      steps.reduce<Float64Array>(
        (values, step) => average(step, values),
        new Float64Array(points.map((point) => point[axis])),
      ),
    );
    const refined: Vec3[] = [];
    for (let index = 0; index < x.length; index++) refined.push([x[index], y[index], z[index]]);
    return refined;
  };
  return { faces, refine };
}

interface Step {
  readonly quads: Int32Array;
  /** Per edge: its two points, then its two faces, the second -1 on a border. */
  readonly edges: Int32Array;
  readonly faces: readonly Face[];
}

const middle = (a: Vec2, b: Vec2): Vec2 => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

function split(quads: readonly Face[], pointCount: number): Step {
  const edges: number[] = [];
  const known = new Map<number, number>();
  const faces: Face[] = [];
  quads.forEach(({ corners, uvs, region }, quad) => {
    const mids = corners.map((from, side) => {
      const to = corners[(side + 1) % 4];
      let edge = known.get(edgeKey(to, from));
      if (edge === undefined) {
        edge = edges.push(from, to, quad, -1) / 4 - 1;
        known.set(edgeKey(from, to), edge);
      } else edges[edge * 4 + 3] = quad;
      return pointCount + quads.length + edge;
    });
    const midUvs = uvs.map((uv, side) => middle(uv, uvs[(side + 1) % 4]));
    const centre = middle(midUvs[0], midUvs[2]);
    for (let side = 0; side < 4; side++) {
      const before = (side + 3) % 4;
      faces.push({
        corners: [corners[side], mids[side], pointCount + quad, mids[before]],
        uvs: [uvs[side], midUvs[side], centre, midUvs[before]],
        region,
      });
    }
  });
  const flat = new Int32Array(quads.length * 4);
  quads.forEach(({ corners }, quad) => flat.set(corners, quad * 4));
  return { quads: flat, edges: new Int32Array(edges), faces };
}

/** One axis of one level: moved points, then face points, then edge points. */
function average({ quads, edges }: Step, values: Float64Array): Float64Array {
  const count = values.length;
  const firstEdge = count + quads.length / 4;
  const out = new Float64Array(firstEdge + edges.length / 4);
  const valences = new Uint8Array(count);
  const borderSums = new Float64Array(count);
  const onBorder = new Uint8Array(count);
  for (let at = 0; at < quads.length; at += 4) {
    let centre = 0;
    for (let side = 0; side < 4; side++) centre += values[quads[at + side]] / 4;
    out[count + at / 4] = centre;
    for (let side = 0; side < 4; side++) out[quads[at + side]] += centre;
  }
  for (let at = 0; at < edges.length; at += 4) {
    const from = edges[at];
    const to = edges[at + 1];
    const ends = values[from] + values[to];
    out[from] += values[to];
    out[to] += values[from];
    valences[from]++;
    valences[to]++;
    if (edges[at + 3] < 0) {
      out[firstEdge + at / 4] = ends / 2;
      borderSums[from] += values[to];
      borderSums[to] += values[from];
      onBorder[from] = onBorder[to] = 1;
    } else {
      out[firstEdge + at / 4] =
        (ends + out[count + edges[at + 2]] + out[count + edges[at + 3]]) / 4;
    }
  }
  for (let point = 0; point < count; point++) {
    const valence = valences[point];
    if (onBorder[point]) out[point] = (6 * values[point] + borderSums[point]) / 8;
    else if (valence === 0) out[point] = values[point];
    else out[point] = ((valence - 2) * values[point] + out[point] / valence) / valence;
  }
  return out;
}
