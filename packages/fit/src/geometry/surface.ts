import type { Triangles } from '../layers.js';

/** Chunks joined into one mesh with a single vertex per position, so that no seam can open. */
export interface Surface {
  readonly positions: Float32Array;
  /** Without collapsed triangles, and with one side only of doubled ones. */
  readonly triangles: Uint32Array;
  /** For each chunk, the surface vertex that each of its vertices became. */
  readonly vertexOf: readonly Uint32Array[];
}

/** Further out than this, in metres, a position is damaged data. */
const MAX_COORDINATE = 1e4;

/** Why a chunk cannot be fitted, if it cannot. */
export function geometryFault({ positions, indices }: Triangles): string | undefined {
  if (positions.length % 3 !== 0 || indices.length % 3 !== 0) return 'its arrays are cut short';
  for (let i = 0; i < positions.length; i++) {
    if (!(Math.abs(positions[i]) < MAX_COORDINATE)) {
      return `vertex ${Math.floor(i / 3)} has the coordinate ${positions[i]}`;
    }
  }
  const count = positions.length / 3;
  for (let i = 0; i < indices.length; i++) {
    if (indices[i] >= count) return `a triangle names vertex ${indices[i]} of ${count}`;
  }
  return undefined;
}

/** A power of two that keeps an open-addressed table of `count` keys under half full. */
const tableSize = (count: number): number => 2 << (32 - Math.clz32(count));

function hashOf(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 7;
}

export function weld(chunks: readonly Triangles[]): Surface {
  const total = chunks.reduce((sum, chunk) => sum + chunk.positions.length / 3, 0);
  const positions = new Float32Array(3 * total);
  const bits = new Int32Array(positions.buffer);
  const table = new Int32Array(tableSize(total));
  const mask = table.length - 1;
  const vertexOf: Uint32Array[] = [];
  let count = 0;
  for (const { positions: source } of chunks) {
    const welded = new Uint32Array(source.length / 3);
    for (let vertex = 0; vertex < welded.length; vertex++) {
      const at = 3 * count;
      // Adding zero turns -0 into 0, whose bits differ.
      positions[at] = source[3 * vertex] + 0;
      positions[at + 1] = source[3 * vertex + 1] + 0;
      positions[at + 2] = source[3 * vertex + 2] + 0;
      const slot = findSlot(table, mask, bits, at);
      if (table[slot] === 0) table[slot] = ++count;
      welded[vertex] = table[slot] - 1;
    }
    vertexOf.push(welded);
  }
  const triangles = joinTriangles(chunks, vertexOf);
  return { positions: positions.subarray(0, 3 * count), triangles, vertexOf };
}

/** The slot that holds the triple `keys[at..]`, or the empty one where it belongs. */
function findSlot(table: Int32Array, mask: number, keys: Int32Array, at: number): number {
  const a = keys[at];
  const b = keys[at + 1];
  const c = keys[at + 2];
  let slot = hashOf(a, b, c) & mask;
  for (; table[slot] !== 0; slot = (slot + 1) & mask) {
    const other = 3 * (table[slot] - 1);
    if (keys[other] === a && keys[other + 1] === b && keys[other + 2] === c) break;
  }
  return slot;
}

function joinTriangles(chunks: readonly Triangles[], vertexOf: Uint32Array[]): Uint32Array {
  const total = chunks.reduce((sum, chunk) => sum + chunk.indices.length, 0);
  const triangles = new Uint32Array(total);
  const sorted = new Int32Array(total);
  const table = new Int32Array(tableSize(total / 3));
  let at = 0;
  for (let chunk = 0; chunk < chunks.length; chunk++) {
    const { indices } = chunks[chunk];
    const welded = vertexOf[chunk];
    for (let i = 0; i < indices.length; i += 3) {
      const a = welded[indices[i]] | 0;
      const b = welded[indices[i + 1]] | 0;
      const c = welded[indices[i + 2]] | 0;
      if (a === b || b === c || a === c) continue;
      sorted[at] = Math.min(a, b, c);
      sorted[at + 1] = Math.max(a, b, c);
      sorted[at + 2] = a + b + c;
      const slot = findSlot(table, table.length - 1, sorted, at);
      if (table[slot] !== 0) continue;
      table[slot] = at / 3 + 1;
      triangles[at++] = a;
      triangles[at++] = b;
      triangles[at++] = c;
    }
  }
  return triangles.subarray(0, at);
}

/** Copies a vector per chunk vertex onto the surface's vertices. */
export function gather(surface: Surface, values: readonly Float32Array[]): Float32Array {
  const gathered = new Float32Array(surface.positions.length);
  for (const [chunk, welded] of surface.vertexOf.entries()) {
    const source = values[chunk];
    for (let vertex = 0; vertex < welded.length; vertex++) {
      const at = 3 * welded[vertex];
      gathered[at] = source[3 * vertex];
      gathered[at + 1] = source[3 * vertex + 1];
      gathered[at + 2] = source[3 * vertex + 2];
    }
  }
  return gathered;
}

/** The reverse of `gather`, for one chunk. */
export function scatter(values: Float32Array, welded: Uint32Array): Float32Array {
  const scattered = new Float32Array(3 * welded.length);
  for (let vertex = 0; vertex < welded.length; vertex++) {
    const at = 3 * welded[vertex];
    scattered[3 * vertex] = values[at];
    scattered[3 * vertex + 1] = values[at + 1];
    scattered[3 * vertex + 2] = values[at + 2];
  }
  return scattered;
}

/** Arrays joined without welding, for work that seams do not disturb. */
export function concatenated(arrays: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(arrays.reduce((sum, array) => sum + array.length, 0));
  let at = 0;
  for (const array of arrays) {
    joined.set(array, at);
    at += array.length;
  }
  return joined;
}

/** The triangles of `concatenated` positions. */
export function concatenatedTriangles(chunks: readonly Triangles[]): Uint32Array {
  const triangles = new Uint32Array(chunks.reduce((sum, chunk) => sum + chunk.indices.length, 0));
  let at = 0;
  let base = 0;
  for (const { positions, indices } of chunks) {
    for (let i = 0; i < indices.length; i++) triangles[at++] = base + indices[i];
    base += positions.length / 3;
  }
  return triangles;
}
