import type { Face, Surface, Vertex } from './surface.js';
import { reshape } from './surface.js';
import type { Vec3 } from './vector.js';

const MOST_NEIGHBOURS = 8;

/** Points and their neighbours along the sides of faces, in flat arrays for quick passes. */
class Net {
  readonly places: Float64Array;
  readonly valences: Uint8Array;
  private readonly links: Int32Array;

  constructor(points: readonly Vec3[], faces: readonly Face[]) {
    this.places = new Float64Array(points.length * 3);
    this.valences = new Uint8Array(points.length);
    this.links = new Int32Array(points.length * MOST_NEIGHBOURS);
    points.forEach((point, index) => this.places.set(point, index * 3));
    for (const { corners } of faces) {
      for (let side = 0; side < corners.length; side++) {
        const from = corners[side];
        this.links[from * MOST_NEIGHBOURS + this.valences[from]++] =
          corners[(side + 1) % corners.length];
      }
    }
  }

  /** Along one axis, how far the mean of a point's neighbours lies from it. */
  pull(index: number, axis: number): number {
    const { places, links } = this;
    const valence = this.valences[index];
    let sum = 0;
    for (let link = 0; link < valence; link++)
      sum += places[links[index * MOST_NEIGHBOURS + link] * 3 + axis];
    return sum / valence - places[index * 3 + axis];
  }

  point(index: number): Vec3 {
    return [this.places[index * 3], this.places[index * 3 + 1], this.places[index * 3 + 2]];
  }
}

/** Irons out creases: each pass moves a point towards its neighbours by its `strength`. */
export function relax(
  points: readonly Vec3[],
  faces: readonly Face[],
  strength: (at: Vec3) => number,
  passes: number,
): Vec3[] {
  const net = new Net(points, faces);
  const strengths = points.map(strength);
  const moving = [...points.keys()].filter(
    (index) => strengths[index] > 0.01 && net.valences[index] > 0,
  );
  const next = net.places.slice();
  for (let pass = 0; pass < passes; pass++) {
    for (const index of moving) {
      for (let axis = 0; axis < 3; axis++)
        next[index * 3 + axis] += strengths[index] * net.pull(index, axis);
    }
    net.places.set(next);
  }
  const relaxed = [...points];
  for (const index of moving) relaxed[index] = net.point(index);
  return relaxed;
}

/** Lets cloth span hollows as it does under tension: points rise along their normals, never sink. */
export function bridge(surface: Surface, passes: number): Surface {
  const net = new Net(
    surface.vertices.map((vertex) => vertex.at),
    surface.faces,
  );
  const next = net.places.slice();
  const raise = ({ normal }: Vertex, index: number): void => {
    // A point on an open edge has neighbours on one side only.
    if (net.valences[index] < 4) return;
    const rise =
      net.pull(index, 0) * normal[0] +
      net.pull(index, 1) * normal[1] +
      net.pull(index, 2) * normal[2];
    if (rise > 0)
      for (let axis = 0; axis < 3; axis++) next[index * 3 + axis] += 0.9 * rise * normal[axis];
  };
  for (let pass = 0; pass < passes; pass++) {
    surface.vertices.forEach(raise);
    net.places.set(next);
  }
  return reshape(surface, (_, index) => net.point(index));
}
