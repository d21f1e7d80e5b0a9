import { connectedComponents, type Graph, graphOf } from './graph.js';
import type { Surface } from './surface.js';
import { Vector } from './vector.js';

/** A solve ends when its residual has fallen to this share of the boundary's pull. */
const TOLERANCE = 1e-3;
const MAX_STEPS = 500;
/** Shorter edges, in metres, are no stiffer than one of this length. */
const SHORT_EDGE = 5e-4;

const edge = new Vector();

/** A graph whose edges resist a difference between their ends. `stiffness` is parallel to `neighbours`. */
export interface Membrane extends Graph {
  readonly stiffness: Float32Array;
}

/** Springs that draw each vertex towards `values` of its own, laid out as those being filled in. */
export interface Anchors {
  readonly stiffness: Float32Array;
  readonly values: Float32Array;
}

/** A long edge counts as a chain of short ones, so that a mesh's density does not matter. */
export function membraneOf({
  positions,
  triangles,
}: Pick<Surface, 'positions' | 'triangles'>): Membrane {
  const { starts, neighbours } = graphOf(positions.length / 3, triangles, 3);
  const stiffness = new Float32Array(starts[starts.length - 1]);
  for (let vertex = 0; vertex < starts.length - 1; vertex++) {
    for (let at = starts[vertex]; at < starts[vertex + 1]; at++) {
      stiffness[at] =
        1 / Math.max(SHORT_EDGE, edge.between(positions, vertex, neighbours[at]).length());
    }
  }
  return { starts, neighbours, stiffness };
}

/** A connected set of unknown vertices, as a linear system. */
class Hole {
  /** For each vertex, its unknown neighbours' places in the hole, and their edges' stiffness. */
  private readonly starts: Int32Array;
  private readonly others: number[] = [];
  private readonly stiffness: number[] = [];
  private readonly diagonal: Float64Array;
  /** The edges to known vertices. */
  readonly boundary: { place: number; vertex: number; stiffness: number }[] = [];

  /** `places` is each unknown vertex's index in its own hole, and -1 for a known one. */
  constructor(graph: Membrane, vertices: number[], places: Int32Array, anchors?: Anchors) {
    this.starts = new Int32Array(vertices.length + 1);
    this.diagonal = new Float64Array(vertices.length);
    vertices.forEach((vertex, place) => {
      this.diagonal[place] = anchors?.stiffness[vertex] ?? 0;
      for (let at = graph.starts[vertex]; at < graph.starts[vertex + 1]; at++) {
        const other = graph.neighbours[at];
        const stiffness = graph.stiffness[at];
        this.diagonal[place] += stiffness;
        if (places[other] < 0) {
          this.boundary.push({ place, vertex: other, stiffness });
        } else {
          this.others.push(places[other]);
          this.stiffness.push(stiffness);
        }
      }
      this.starts[place + 1] = this.others.length;
    });
  }

  /** The system's matrix times `vector`, into `product`. Returns the dot product of the two. */
  private multiply(vector: Float64Array, product: Float64Array): number {
    const { starts, others, stiffness, diagonal } = this;
    let dot = 0;
    for (let place = 0; place < diagonal.length; place++) {
      let sum = diagonal[place] * vector[place];
      for (let at = starts[place]; at < starts[place + 1]; at++)
        sum -= stiffness[at] * vector[others[at]];
      product[place] = sum;
      dot += sum * vector[place];
    }
    return dot;
  }

  /**
   * Conjugate gradients with a Jacobi preconditioner. `solution` starts as a guess, and `residual`
   * as the pull of the boundary and the anchors.
   */
  solve(solution: Float64Array, residual: Float64Array): void {
    const { diagonal } = this;
    const count = diagonal.length;
    const [product, direction] = [new Float64Array(count), new Float64Array(count)];
    this.multiply(solution, product);
    let [size, enough] = [0, Number.EPSILON ** 2];
    for (let place = 0; place < count; place++) {
      enough += (TOLERANCE * residual[place]) ** 2 / diagonal[place];
      residual[place] -= product[place];
      direction[place] = residual[place] / diagonal[place];
      size += residual[place] * direction[place];
    }
    for (let step = 0; step < MAX_STEPS && size > enough; step++) {
      const length = size / this.multiply(direction, product);
      const before = size;
      size = 0;
      for (let place = 0; place < count; place++) {
        solution[place] += length * direction[place];
        residual[place] -= length * product[place];
        size += (residual[place] * residual[place]) / diagonal[place];
      }
      for (let place = 0; place < count; place++) {
        direction[place] = residual[place] / diagonal[place] + (size / before) * direction[place];
      }
    }
  }
}

function unknownRegions({ starts, neighbours }: Graph, known: Uint8Array): number[][] {
  const edges: number[] = [];
  for (let vertex = 0; vertex < known.length; vertex++) {
    for (let at = starts[vertex]; !known[vertex] && at < starts[vertex + 1]; at++) {
      if (!known[neighbours[at]]) edges.push(vertex, neighbours[at]);
    }
  }
  const regions = new Map<number, number[]>();
  connectedComponents(known.length, edges, 2).forEach((region, vertex) => {
    if (known[vertex]) return;
    if (region === vertex) regions.set(region, []);
    regions.get(region)!.push(vertex);
  });
  return [...regions.values()];
}

function fillHole(
  hole: Hole,
  vertices: number[],
  values: Float32Array,
  width: number,
  anchors?: Anchors,
): void {
  // Most of a skeleton's joints have no weight round any one hole.
  const isUsed = new Uint8Array(width);
  function use(from: Float32Array, vertex: number): void {
    for (let k = 0; k < width; k++) if (from[width * vertex + k] !== 0) isUsed[k] = 1;
  }
  for (const { vertex } of hole.boundary) use(values, vertex);
  for (const vertex of vertices) {
    if (anchors?.stiffness[vertex]) use(anchors.values, vertex);
  }
  for (const vertex of vertices) {
    for (let k = 0; k < width; k++) if (!isUsed[k]) values[width * vertex + k] = 0;
  }
  const [solution, pull] = [new Float64Array(vertices.length), new Float64Array(vertices.length)];
  for (let k = 0; k < width; k++) {
    if (!isUsed[k]) continue;
    for (let place = 0; place < vertices.length; place++) {
      const vertex = vertices[place];
      pull[place] = anchors ? anchors.stiffness[vertex] * anchors.values[width * vertex + k] : 0;
    }
    for (const { place, vertex, stiffness } of hole.boundary)
      pull[place] += stiffness * values[width * vertex + k];
    for (let place = 0; place < vertices.length; place++)
      solution[place] = values[width * vertices[place] + k];
    hole.solve(solution, pull);
    for (let place = 0; place < vertices.length; place++)
      values[width * vertices[place] + k] = solution[place];
  }
}

/**
 * Fills in `width` values for each vertex that is not `known`, as smoothly as the known ones round
 * it allow (a harmonic function), less the pull of any `anchors`. A piece that nothing holds is left.
 */
export function inpaint(
  graph: Membrane,
  known: Uint8Array,
  values: Float32Array,
  width: number,
  anchors?: Anchors,
): void {
  const places = new Int32Array(known.length).fill(-1);
  for (const vertices of unknownRegions(graph, known)) {
    vertices.forEach((vertex, place) => (places[vertex] = place));
    const hole = new Hole(graph, vertices, places, anchors);
    const isHeld =
      hole.boundary.length > 0 || vertices.some((vertex) => anchors?.stiffness[vertex]);
    if (isHeld) fillHole(hole, vertices, values, width, anchors);
  }
}
