const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** `count` unit vectors spread evenly over the sphere, as triples. */
export function viewDirections(count: number): Float32Array {
  const directions = new Float32Array(3 * count);
  for (let i = 0; i < count; i++) {
    const y = 1 - (2 * i + 1) / count;
    const radius = Math.sqrt(1 - y * y);
    directions.set(
      [radius * Math.sin(i * GOLDEN_ANGLE), y, radius * Math.cos(i * GOLDEN_ANGLE)],
      3 * i,
    );
  }
  return directions;
}
