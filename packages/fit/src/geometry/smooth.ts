import { Vector } from './vector.js';

const PASSES = 3;

const out = new Vector();

/** Averages a vector per vertex with its neighbours', a few times over, in place. */
export function smooth(vectors: Float32Array, edges: Uint32Array): void {
  const counts = new Float32Array(vectors.length / 3).fill(1);
  for (let end = 0; end < edges.length; end++) counts[edges[end]]++;
  const sums = new Float32Array(vectors.length);
  for (let pass = 0; pass < PASSES; pass++) {
    sums.set(vectors);
    for (let at = 0; at < edges.length; at += 2) {
      out.load(vectors, edges[at]).addTo(sums, edges[at + 1], 1);
      out.load(vectors, edges[at + 1]).addTo(sums, edges[at], 1);
    }
    for (let vertex = 0; vertex < counts.length; vertex++) {
      out
        .load(sums, vertex)
        .scale(1 / counts[vertex])
        .store(vectors, vertex);
    }
  }
}
