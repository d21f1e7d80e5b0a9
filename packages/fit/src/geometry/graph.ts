export interface Graph {
  /** A node's neighbours are `neighbours[starts[node]]` up to `neighbours[starts[node + 1]]`. */
  readonly starts: Int32Array;
  readonly neighbours: Int32Array;
}

/** Neighbour lists without repeats, from `cells` of `size` corners that are all joined. */
export function graphOf(count: number, cells: ArrayLike<number>, size: number): Graph {
  const ends = new Int32Array(count + 1);
  for (let at = 0; at < cells.length; at++) ends[cells[at] + 1] += size - 1;
  for (let node = 0; node < count; node++) ends[node + 1] += ends[node];
  const neighbours = new Int32Array(ends[count]);
  for (let at = 0; at < cells.length; at += size) {
    for (let a = at; a < at + size; a++) {
      for (let b = at; b < at + size; b++) if (a !== b) neighbours[ends[cells[a]]++] = cells[b];
    }
  }
  const starts = new Int32Array(count + 1);
  const lastSeenBy = new Int32Array(count).fill(-1);
  for (let node = 0, from = 0, to = 0; node < count; node++) {
    for (; from < ends[node]; from++) {
      const other = neighbours[from];
      if (lastSeenBy[other] !== node) neighbours[to++] = other;
      lastSeenBy[other] = node;
    }
    starts[node + 1] = to;
  }
  return { starts, neighbours };
}

/** Each edge once, as pairs of nodes, sorted by the first. */
export function edgesOf({ starts, neighbours }: Graph): Uint32Array {
  const edges = new Uint32Array(starts[starts.length - 1]);
  let at = 0;
  for (let node = 0; node < starts.length - 1; node++) {
    for (let i = starts[node]; i < starts[node + 1]; i++) {
      if (neighbours[i] <= node) continue;
      edges[at++] = node;
      edges[at++] = neighbours[i];
    }
  }
  return edges.subarray(0, at);
}

/** Labels each vertex with the lowest vertex that it is joined to by `cells` of `size` corners. */
export function connectedComponents(
  vertexCount: number,
  cells: ArrayLike<number>,
  size: number,
): Int32Array {
  const parents = new Int32Array(vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) parents[vertex] = vertex;
  const rootOf = (start: number): number => {
    let vertex = start;
    while (parents[vertex] !== vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  for (let at = 0; at < cells.length; at += size) {
    for (let corner = 1; corner < size; corner++) {
      const a = rootOf(cells[at]);
      const b = rootOf(cells[at + corner]);
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) parents[vertex] = parents[parents[vertex]];
  return parents;
}
