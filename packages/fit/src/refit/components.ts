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
