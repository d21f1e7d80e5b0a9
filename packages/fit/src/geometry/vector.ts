/** A scratch vector. Hot loops fill one in place, which costs no allocation. */
export class Vector {
  // Fractions make the engine store the fields as doubles from the start.
  x = 0.5;
  y = 0.5;
  z = 0.5;

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy({ x, y, z }: Vector): this {
    return this.set(x, y, z);
  }

  /** Reads element `index` of an array of triples. */
  load(array: Float32Array, index: number): this {
    return this.set(array[3 * index], array[3 * index + 1], array[3 * index + 2]);
  }

  store(array: Float32Array, index: number): void {
    array[3 * index] = this.x;
    array[3 * index + 1] = this.y;
    array[3 * index + 2] = this.z;
  }

  /** Adds element `index` of an array, times `scale`, to this vector. */
  addFrom(array: Float32Array, index: number, scale: number): this {
    this.x += scale * array[3 * index];
    this.y += scale * array[3 * index + 1];
    this.z += scale * array[3 * index + 2];
    return this;
  }

  /** Adds this vector, times `scale`, to element `index` of an array. */
  addTo(array: Float32Array, index: number, scale: number): void {
    array[3 * index] += scale * this.x;
    array[3 * index + 1] += scale * this.y;
    array[3 * index + 2] += scale * this.z;
  }

  /** Adds this vector to the element of each of a triangle's corners. */
  addToCorners(array: Float32Array, triangles: Uint32Array, triangle: number): void {
    const { x, y, z } = this;
    const a = 3 * triangles[3 * triangle];
    const b = 3 * triangles[3 * triangle + 1];
    const c = 3 * triangles[3 * triangle + 2];
    array[a] += x;
    array[a + 1] += y;
    array[a + 2] += z;
    array[b] += x;
    array[b + 1] += y;
    array[b + 2] += z;
    array[c] += x;
    array[c + 1] += y;
    array[c + 2] += z;
  }

  /** Becomes `from + scale * along`. */
  step(from: Vector, along: Vector, scale: number): this {
    return this.set(from.x + scale * along.x, from.y + scale * along.y, from.z + scale * along.z);
  }

  /** Becomes the vector from element `from` to element `to`. */
  between(array: Float32Array, from: number, to: number): this {
    return this.load(array, to).addFrom(array, from, -1);
  }

  /** Becomes the value in a triangle where its second and third corners weigh `u` and `v`. */
  blend(array: Float32Array, triangles: Uint32Array, triangle: number, u: number, v: number): this {
    const a = 3 * triangles[3 * triangle];
    const b = 3 * triangles[3 * triangle + 1];
    const c = 3 * triangles[3 * triangle + 2];
    const w = 1 - u - v;
    this.x = w * array[a] + u * array[b] + v * array[c];
    this.y = w * array[a + 1] + u * array[b + 1] + v * array[c + 1];
    this.z = w * array[a + 2] + u * array[b + 2] + v * array[c + 2];
    return this;
  }

  /** Becomes a triangle's normal, as long as twice its area. */
  face(positions: Float32Array, triangles: ArrayLike<number>, triangle: number): this {
    const a = 3 * triangles[3 * triangle];
    const b = 3 * triangles[3 * triangle + 1];
    const c = 3 * triangles[3 * triangle + 2];
    const ux = positions[b] - positions[a];
    const uy = positions[b + 1] - positions[a + 1];
    const uz = positions[b + 2] - positions[a + 2];
    const vx = positions[c] - positions[a];
    const vy = positions[c + 1] - positions[a + 1];
    const vz = positions[c + 2] - positions[a + 2];
    return this.set(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
  }

  cross(a: Vector, b: Vector): this {
    return this.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  scale(factor: number): this {
    return this.set(factor * this.x, factor * this.y, factor * this.z);
  }

  dot(other: Vector): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  dotAt(array: Float32Array, index: number): number {
    return (
      this.x * array[3 * index] + this.y * array[3 * index + 1] + this.z * array[3 * index + 2]
    );
  }

  length(): number {
    return Math.sqrt(this.dot(this));
  }

  /** A zero vector stays zero. */
  normalize(): this {
    return this.scale(1 / (this.length() + 1e-30));
  }
}

export function squaredDistance(points: Float32Array, from: number, to: number): number {
  const x = points[3 * to] - points[3 * from];
  const y = points[3 * to + 1] - points[3 * from + 1];
  const z = points[3 * to + 2] - points[3 * from + 2];
  return x * x + y * y + z * z;
}

export const longestEdge = (points: Float32Array, a: number, b: number, c: number): number =>
  Math.sqrt(
    Math.max(
      squaredDistance(points, a, b),
      squaredDistance(points, b, c),
      squaredDistance(points, c, a),
    ),
  );
