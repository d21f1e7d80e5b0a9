const PASSES = 3;

/** A vector per vertex, averaged with its neighbours' a few times over. */
export function smooth(vectors: Float32Array, edges: Uint32Array): Float32Array {
  const counts = new Float32Array(vectors.length / 3).fill(1);
  for (let end = 0; end < edges.length; end++) counts[edges[end]]++;
  const means = vectors.slice();
  const sums = new Float32Array(vectors.length);
  for (let pass = 0; pass < PASSES; pass++) {
    sums.set(means);
    for (let at = 0; at < edges.length; at += 2) {
      const a = 3 * edges[at];
      const b = 3 * edges[at + 1];
      sums[a] += means[b];
      sums[a + 1] += means[b + 1];
      sums[a + 2] += means[b + 2];
      sums[b] += means[a];
      sums[b + 1] += means[a + 1];
      sums[b + 2] += means[a + 2];
    }
    for (let i = 0; i < sums.length; i++) means[i] = sums[i] / counts[(i / 3) | 0];
  }
  return means;
}
