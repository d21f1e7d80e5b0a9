import { boundsOf } from '../../geometry/spatial-order.js';
import { Vector } from '../../geometry/vector.js';
import type { Registration } from '../register/register-bodies.js';
import { SplineGrid } from '../spline-grid.js';

/** Cloth further than this from the skin, in metres, only follows the cloth near it. */
const REACH = 0.04;
/** Cloth at this height counts half as much as cloth on the skin. */
const HALF_WEIGHT_HEIGHT = 0.01;
/**
 * Wide passes move cloth both ways. Narrow ones mostly lift it, so that it clears each bump and
 * still bridges each hollow.
 */
const PASSES = [
  { spacing: 0.024, inward: 1, query: true },
  { spacing: 0.012, inward: 0.5, query: false },
  { spacing: 0.012, inward: 0.25, query: true },
];

const point = new Vector();
const move = new Vector();

/** A smooth displacement that is zero away from the cloth it was made for. */
export class Correction {
  constructor(private readonly grid: SplineGrid) {}

  /** Adds its value at `at` to `displacement`. */
  addTo(displacement: Vector, at: Vector): void {
    const { values } = this.grid;
    if (!this.grid.read(at)) return;
    const scale = 1 / (values[0] + 0.003);
    displacement.x += scale * values[1];
    displacement.y += scale * values[2];
    displacement.z += scale * values[3];
  }
}

export function keepHeights(
  { source, target }: Registration,
  rest: Float32Array,
  moved: Float32Array,
): Correction[] {
  const count = rest.length / 3;
  const heights = new Float32Array(count);
  const list: number[] = [];
  for (let vertex = 0, guess = -1; vertex < count; vertex++) {
    point.load(rest, vertex);
    if (move.load(moved, vertex).step(move, point, -1).dot(move) === 0) continue;
    guess = source.query(point, guess);
    if (Math.abs(source.distance) > REACH || source.isBeyondBoundary(guess, source.gradient))
      continue;
    heights[vertex] = source.distance;
    list.push(vertex);
  }
  const probes = Int32Array.from(list);
  if (probes.length === 0) return [];
  const bounds = boundsOf(rest, probes);
  const triangles = new Int32Array(count).fill(-1);
  const normals = new Float32Array(3 * count);
  const levels = new Float32Array(count);
  return PASSES.map(({ spacing, inward, query }) => {
    const grid = new SplineGrid(bounds, spacing, 4);
    const { values } = grid;
    let guess = -1;
    for (let i = 0; i < probes.length; i++) {
      const vertex = probes[i];
      point.load(moved, vertex);
      if (query) {
        guess = triangles[vertex] = target.query(
          point,
          triangles[vertex] < 0 ? guess : triangles[vertex],
        );
        const valid = !target.isBeyondBoundary(guess, target.gradient);
        target.gradient.scale(valid ? 1 : 0).store(normals, vertex);
        levels[vertex] = point.dot(target.gradient) + heights[vertex] - target.distance;
      }
      let error = levels[vertex] - point.dotAt(normals, vertex);
      if (error < 0) error *= inward;
      const weight = 1 / (1 + (heights[vertex] / HALF_WEIGHT_HEIGHT) ** 2);
      values[0] = weight;
      values[1] = weight * error * normals[3 * vertex];
      values[2] = weight * error * normals[3 * vertex + 1];
      values[3] = weight * error * normals[3 * vertex + 2];
      grid.add(point.load(rest, vertex));
    }
    const correction = new Correction(grid);
    for (let vertex = 0; vertex < count; vertex++) {
      correction.addTo(move.set(0, 0, 0), point.load(rest, vertex));
      move.addTo(moved, vertex, 1);
    }
    return correction;
  });
}
