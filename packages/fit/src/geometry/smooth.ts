import type { Graph } from './graph.js';

/** Laplacian smoothing of a vector per node. */
export function smooth(
  vectors: Float32Array,
  { starts, neighbours }: Graph,
  passes = 3,
): Float32Array {
  let [from, to] = [vectors.slice(), new Float32Array(vectors.length)];
  for (let pass = 0; pass < passes; pass++) {
    for (let node = 0; node < starts.length - 1; node++) {
      const start = starts[node];
      const end = starts[node + 1];
      let x = from[3 * node];
      let y = from[3 * node + 1];
      let z = from[3 * node + 2];
      for (let i = start; i < end; i++) {
        const at = 3 * neighbours[i];
        x += from[at];
        y += from[at + 1];
        z += from[at + 2];
      }
      const share = 1 / (1 + end - start);
      to[3 * node] = share * x;
      to[3 * node + 1] = share * y;
      to[3 * node + 2] = share * z;
    }
    [from, to] = [to, from];
  }
  return from;
}
