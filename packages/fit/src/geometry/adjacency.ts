/** The triangles round each vertex: `triangles[starts[v]]` up to `triangles[starts[v + 1]]`. */
export interface Fans {
  readonly starts: Int32Array;
  readonly triangles: Int32Array;
}

export function fansOf(corners: Uint32Array, vertexCount: number): Fans {
  const starts = new Int32Array(vertexCount + 2);
  for (let i = 0; i < corners.length; i++) starts[corners[i] + 2]++;
  for (let vertex = 2; vertex < starts.length; vertex++) starts[vertex] += starts[vertex - 1];
  const triangles = new Int32Array(corners.length);
  for (let i = 0; i < corners.length; i++) triangles[starts[corners[i] + 1]++] = i / 3;
  return { starts, triangles };
}

/** The triangles whose three corners are all flagged. */
export function trianglesWithin(triangles: Uint32Array, flags: Uint8Array): Uint32Array {
  const kept = new Uint32Array(triangles.length);
  let at = 0;
  for (let i = 0; i < triangles.length; i += 3) {
    if (!(flags[triangles[i]] && flags[triangles[i + 1]] && flags[triangles[i + 2]])) continue;
    for (let k = 0; k < 3; k++) kept[at++] = triangles[i + k];
  }
  return kept.subarray(0, at);
}

/** Whether any corner of a triangle is flagged. */
export function touches(triangles: Uint32Array, triangle: number, flags: Uint8Array): boolean {
  const at = 3 * triangle;
  return (flags[triangles[at]] | flags[triangles[at + 1]] | flags[triangles[at + 2]]) !== 0;
}

/** The corner closest to the point where the second and third corners weigh `u` and `v`. */
export function nearestCorner(
  triangles: Uint32Array,
  triangle: number,
  u: number,
  v: number,
): number {
  return triangles[3 * triangle + (1 - u - v > Math.max(u, v) ? 0 : u > v ? 1 : 2)];
}

/** Flags the vertices on open edges. */
export function boundaryVertices(triangles: Uint32Array, vertexCount: number): Uint8Array {
  // Round an inner vertex every neighbour occurs twice, and cancels.
  const unpaired = new Int32Array(vertexCount);
  for (let at = 0; at < triangles.length; at += 3) {
    unpaired[triangles[at]] ^= triangles[at + 1] ^ triangles[at + 2];
    unpaired[triangles[at + 1]] ^= triangles[at] ^ triangles[at + 2];
    unpaired[triangles[at + 2]] ^= triangles[at] ^ triangles[at + 1];
  }
  const boundary = new Uint8Array(vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++)
    boundary[vertex] = unpaired[vertex] === 0 ? 0 : 1;
  return boundary;
}
