/** A tube round the Z axis, with a seam of split vertices. `radius` may be a function of z. */
export function tube({ radius, from = 0, to = 0.4, x = 0, sides = 32, rings = 16 }) {
  const radiusAt = typeof radius === 'function' ? radius : () => radius;
  const [positions, normals, indices] = [[], [], []];
  for (let ring = 0; ring <= rings; ring++) {
    const z = from + ((to - from) * ring) / rings;
    for (let side = 0; side <= sides; side++) {
      const angle = (2 * Math.PI * (side % sides)) / sides;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      positions.push(x + radiusAt(z) * cos, radiusAt(z) * sin, z);
      normals.push(cos, sin, 0);
      const at = ring * (sides + 1) + side;
      const above = at + sides + 1;
      if (ring < rings && side < sides) indices.push(at, at + 1, above + 1, at, above + 1, above);
    }
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    indices: Uint32Array.from(indices),
  };
}

/** The chunk with offsets that take it `depth` inward. */
export const squeezable = (chunk, depth, more = {}) => ({
  ...chunk,
  garment: { offsets: chunk.normals.map((value) => -depth * value), ...more },
});

export const layer = (name, score, ...chunks) => ({ name, score, body: name[1] === '0', chunks });

/** A leg of radius 5 cm that is longer than anything worn on it. */
export const leg = () =>
  layer('l0_leg', -1990, tube({ radius: 0.05, from: -0.2, to: 0.8, rings: 50 }));

export const withFit = (layers, result) =>
  layers.map((own, index) => ({ ...own, chunks: result.layers[index].chunks }));

export function points({ positions }) {
  return Array.from({ length: positions.length / 3 }, (_, i) => [
    ...positions.subarray(3 * i, 3 * i + 3),
  ]);
}

/** The distances from the Z axis of the vertices between two heights. */
export const radii = (chunk, from = -Infinity, to = Infinity) =>
  points(chunk)
    .filter(([, , z]) => z >= from && z <= to)
    .map(([x, y]) => Math.hypot(x, y));

/** How many vertices that shared a position no longer do. */
export function cracks(before, after) {
  const moved = points(after).map(String);
  const seen = new Map();
  return points(before).filter((point, vertex) => {
    if (!seen.has(String(point))) seen.set(String(point), moved[vertex]);
    return seen.get(String(point)) !== moved[vertex];
  }).length;
}

/** How many triangles of over 1 mm² have turned by 90° or more. */
export function flips(before, after) {
  const normal = (all, at) => {
    const [a, b, c] = [0, 1, 2].map((k) => all[before.indices[at + k]]);
    const edge = (to, axis) => to[axis % 3] - a[axis % 3];
    return [0, 1, 2].map((k) => edge(b, k + 1) * edge(c, k + 2) - edge(b, k + 2) * edge(c, k + 1));
  };
  const [was, now] = [before, after].map(points);
  return before.indices.filter((_, at) => {
    if (at % 3) return false;
    const [own, turned] = [normal(was, at), normal(now, at)];
    return Math.hypot(...own) > 2e-6 && own.reduce((dot, x, k) => dot + x * turned[k], 0) <= 0;
  }).length;
}
