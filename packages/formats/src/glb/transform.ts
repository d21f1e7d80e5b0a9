const isIdentity = (matrix: readonly number[]): boolean =>
  matrix.every((value, at) => value === (at % 5 ? 0 : 1) || at === 15);

/** An affine transform, applied to whole attribute arrays. Each result is a copy. */
export class Transform {
  readonly matrix: readonly number[];
  /** The inverse transpose of the linear part, in the same layout. */
  readonly #normal = new Array<number>(16).fill(0);
  /** It turns triangles over. */
  readonly mirrors: boolean;

  /** From 16 column-major numbers. */
  constructor(matrix: ArrayLike<number>) {
    const m = (this.matrix = Array.from(matrix));
    const cofactor = (column: number, row: number): number => {
      const [a, b] = [((column + 1) % 3) * 4, ((column + 2) % 3) * 4];
      const [u, v] = [(row + 1) % 3, (row + 2) % 3];
      return m[a + u] * m[b + v] - m[a + v] * m[b + u];
    };
    const determinant = m[0] * cofactor(0, 0) + m[1] * cofactor(0, 1) + m[2] * cofactor(0, 2);
    for (let i = 0; i < 9; i++) {
      const [column, row] = [Math.floor(i / 3), i % 3];
      this.#normal[column * 4 + row] = determinant ? cofactor(column, row) / determinant : 0;
    }
    this.mirrors = determinant < 0;
  }

  get isIdentity(): boolean {
    return isIdentity(this.matrix);
  }

  /** The transform that applies `first`, and then this one. */
  after(first: Transform): Transform {
    const axes = multiply(this.matrix, first.matrix.slice(0, 12), 4, 0);
    return new Transform([...axes, ...this.points(first.matrix.slice(12, 15)), 1]);
  }

  inverse(): Transform {
    const linear = this.#normal.map((_, i, normal) => normal[(i % 4) * 4 + (i >> 2)]);
    const moved = multiply(linear, this.matrix.slice(12, 15), 3, 0);
    return new Transform([...linear.slice(0, 12), -moved[0], -moved[1], -moved[2], 1]);
  }

  points(values: ArrayLike<number>): Float32Array<ArrayBuffer> {
    return multiply(this.matrix, values, 3, 1);
  }

  /** Deltas, which a translation leaves alone. */
  vectors(values: ArrayLike<number>): Float32Array<ArrayBuffer> {
    return multiply(this.matrix, values, 3, 0);
  }

  /** Not normalised. A mirror also flips the bitangent's sign. */
  tangents(values: ArrayLike<number>): Float32Array<ArrayBuffer> {
    const out = multiply(this.matrix, values, 4, 0);
    if (this.mirrors) for (let at = 3; at < out.length; at += 4) out[at] = -out[at];
    return out;
  }

  /** Not normalised. */
  normals(values: ArrayLike<number>): Float32Array<ArrayBuffer> {
    return multiply(this.#normal, values, 3, 0);
  }
}

function multiply(
  m: readonly number[],
  values: ArrayLike<number>,
  size: number,
  w: 0 | 1,
): Float32Array<ArrayBuffer> {
  const out = new Float32Array(values);
  if (isIdentity(m)) return out;
  for (let at = 0; at < out.length; at += size) {
    for (let row = 0; row < 3; row++) {
      out[at + row] =
        m[row] * values[at] +
        m[4 + row] * values[at + 1] +
        m[8 + row] * values[at + 2] +
        m[12 + row] * w;
    }
  }
  return out;
}
