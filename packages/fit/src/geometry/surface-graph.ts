import { connectedComponents, type Graph, graphOf } from './graph.js';
import { vertexAreas } from './normals.js';
import { PointGrid } from './point-grid.js';
import { squaredDistance, Vector } from './vector.js';

/** Points on a surface, each standing for the patch round it. */
export interface SurfaceGraph extends Graph {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly areas: Float32Array;
}

export interface CoarserGraph extends SurfaceGraph {
  /** For each node of the finer graph, the node whose patch holds it. */
  readonly parents: Int32Array;
  /** For each node, the node of the finer graph where it stands. */
  readonly seeds: Int32Array;
}

/** A patch stops where the surface has turned this far (a cosine), so it never wraps a finger. */
const SAME_SIDE = 0.2;

const vector = new Vector();
const normal = new Vector();

/** A node for each vertex. */
export function meshGraph(
  positions: Float32Array,
  normals: Float32Array,
  triangles: Uint32Array,
): SurfaceGraph {
  const areas = vertexAreas(positions, triangles);
  return { positions, normals, areas, ...graphOf(areas.length, triangles, 3) };
}

/** Grows patches along the surface, so that limbs which touch stay apart. */
function growPatches(
  { positions, normals, areas, starts, neighbours }: SurfaceGraph,
  radius: number,
): Pick<CoarserGraph, 'parents' | 'seeds'> {
  const parents = new Int32Array(areas.length).fill(-1);
  const distances = new Float32Array(areas.length).fill(radius * radius);
  const queue = new Int32Array(areas.length);
  const seeds: number[] = [];
  for (let seed = 0; seed < areas.length; seed++) {
    if (parents[seed] >= 0) continue;
    const patch = (parents[seed] = seeds.push(seed) - 1);
    distances[seed] = 0;
    normal.load(normals, seed);
    queue[0] = seed;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let at = starts[queue[head]], end = starts[queue[head] + 1]; at < end; at++) {
        const node = neighbours[at];
        if (parents[node] === patch) continue;
        const squared = squaredDistance(positions, seed, node);
        if (squared >= distances[node] || normal.dotAt(normals, node) < SAME_SIDE) continue;
        distances[node] = squared;
        parents[node] = patch;
        queue[tail++] = node;
      }
    }
  }
  return { parents, seeds: Int32Array.from(seeds) };
}

/** Edges between near nodes of separate pieces: a body's arms and feet are meshes of their own. */
function joinPieces(positions: Float32Array, edges: number[], reach: number): void {
  const pieces = connectedComponents(positions.length / 3, edges, 2);
  if (pieces.every((piece) => piece === 0)) return;
  const grid = new PointGrid(positions, reach);
  for (let node = 0; node < pieces.length; node++) {
    if (pieces[node] === 0) continue;
    for (let i = grid.within(vector.load(positions, node), reach) - 1; i >= 0; i--) {
      if (pieces[grid.found[i]] < pieces[node]) edges.push(node, grid.found[i]);
    }
  }
}

/** A graph whose nodes are about `spacing` apart. */
export function coarsen(finer: SurfaceGraph, spacing: number): CoarserGraph {
  const { parents, seeds } = growPatches(finer, spacing);
  const positions = new Float32Array(3 * seeds.length);
  const normals = new Float32Array(3 * seeds.length);
  const areas = new Float32Array(seeds.length);
  const edges: number[] = [];
  for (let node = 0; node < parents.length; node++) {
    const parent = parents[node];
    areas[parent] += finer.areas[node];
    normal.load(finer.normals, node).addTo(normals, parent, finer.areas[node]);
    for (let at = finer.starts[node]; at < finer.starts[node + 1]; at++) {
      const other = parents[finer.neighbours[at]];
      if (other > parent) edges.push(parent, other);
    }
  }
  for (let node = 0; node < seeds.length; node++) {
    vector.load(finer.positions, seeds[node]).store(positions, node);
    normal.load(normals, node).normalize().store(normals, node);
  }
  joinPieces(positions, edges, 1.5 * spacing);
  return { positions, normals, areas, parents, seeds, ...graphOf(seeds.length, edges, 2) };
}

/** The area of the nodes that pass `test`. */
export function areaOf(
  { areas }: SurfaceGraph,
  test: (node: number) => boolean = () => true,
): number {
  return areas.reduce((sum, area, node) => (test(node) ? sum + area : sum), 0);
}
