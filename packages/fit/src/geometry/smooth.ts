import type { Graph } from './graph.js';
import { Vector } from './vector.js';

const PASSES = 3;

const sum = new Vector();

/** Laplacian smoothing of a vector per node. */
export function smooth(vectors: Float32Array, { starts, neighbours }: Graph): Float32Array {
  let [from, to] = [vectors.slice(), new Float32Array(vectors.length)];
  for (let pass = 0; pass < PASSES; pass++) {
    for (let node = 0; node < starts.length - 1; node++) {
      sum.load(from, node);
      for (let i = starts[node]; i < starts[node + 1]; i++) sum.addFrom(from, neighbours[i], 1);
      sum.scale(1 / (1 + starts[node + 1] - starts[node])).store(to, node);
    }
    [from, to] = [to, from];
  }
  return from;
}
