import { squaredDistance, Vector } from '../../geometry/vector.js';
import type { Cloth } from '../layers/cloth.js';

/** How much a difference of outward direction counts, beside distance. */
const SIDEDNESS = 0.4;

const centre = new Vector();

/**
 * How much of one vertex's move the others share: 1 at the vertex, falling smoothly to 0 at the
 * radius, and sooner on cloth that faces another way. It reaches through space rather than along
 * edges, so pockets, buttons and linings move with their cloth. Rows are worked out on first use.
 */
export class Kernel {
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private vertices = new Int32Array(0);
  private values = new Float32Array(0);
  private size = 0;
  private readonly perSquaredRadius: number;

  constructor(
    private readonly cloth: Cloth,
    readonly radius: number,
  ) {
    this.perSquaredRadius = 1 / (radius * radius);
    this.starts = new Int32Array(cloth.moved.length);
    this.ends = new Int32Array(cloth.moved.length);
  }

  /** How far a barycentric point, the three entries from `at`, moves under a unit push of its own. */
  response(corners: Uint32Array, weights: Float32Array, at: number): number {
    if (weights[at] === 1) return 1;
    let sum = 0;
    for (let k = 0; k < 3; k++) {
      const next = at + ((k + 1) % 3);
      const shared = weights[next] * this.between(corners[at + k], corners[next]);
      sum += weights[at + k] * (weights[at + k] + 2 * shared);
    }
    return sum;
  }

  private between(a: number, b: number): number {
    const { mesh, sides } = this.cloth;
    return this.falloff(
      squaredDistance(mesh.surface.positions, a, b),
      squaredDistance(sides, a, b),
    );
  }

  /** Adds `move` to a vertex's element of `offsets`, and its share to those round it. */
  spread(vertex: number, move: Vector, scale: number, offsets: Float32Array): void {
    if (this.ends[vertex] === 0) this.addRow(vertex);
    const { vertices, values } = this;
    const x = scale * move.x;
    const y = scale * move.y;
    const z = scale * move.z;
    for (let i = this.starts[vertex], end = this.ends[vertex]; i < end; i++) {
      const at = 3 * vertices[i];
      const value = values[i];
      offsets[at] += value * x;
      offsets[at + 1] += value * y;
      offsets[at + 2] += value * z;
    }
  }

  private falloff(apart: number, turn: number): number {
    const nearness = Math.max(0, 1 - apart * this.perSquaredRadius - SIDEDNESS * turn);
    return nearness * nearness;
  }

  private addRow(vertex: number): void {
    const { mesh, sides } = this.cloth;
    const { found, squaredDistances } = mesh.grid;
    const count = mesh.grid.within(centre.load(mesh.surface.positions, vertex), this.radius);
    if (this.size + count > this.values.length) this.grow(4096 + 2 * (this.size + count));
    const { vertices, values } = this;
    let size = (this.starts[vertex] = this.size);
    for (let i = 0; i < count; i++) {
      vertices[size] = found[i];
      const value = this.falloff(squaredDistances[i], squaredDistance(sides, vertex, found[i]));
      values[size] = value;
      size += +(value > 0);
    }
    this.size = this.ends[vertex] = size;
  }

  private grow(capacity: number): void {
    const { vertices, values } = this;
    (this.vertices = new Int32Array(capacity)).set(vertices);
    (this.values = new Float32Array(capacity)).set(values);
  }
}
