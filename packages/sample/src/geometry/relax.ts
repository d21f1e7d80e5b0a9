import type { Face, Surface } from './surface.js';
import { reshape } from './surface.js';
import type { Vec3 } from './vector.js';

/** Each vertex's neighbours along the sides of its faces. */
function neighbours(faces: readonly Face[], count: number): number[][] {
  const lists = Array.from({ length: count }, (): number[] => []);
  for (const { corners } of faces) {
    corners.forEach((from, side) => lists[from].push(corners[(side + 1) % corners.length]));
  }
  return lists;
}

/** Irons out creases: each pass moves a point towards its neighbours by its `strength`. */
export function relax(
  points: readonly Vec3[],
  faces: readonly Face[],
  strength: (at: Vec3) => number,
  passes: number,
): Vec3[] {
  const strengths = points.map(strength);
  const moving = points.flatMap((_, index) => (strengths[index] > 0.01 ? [index] : []));
  const lists = neighbours(faces, points.length);
  const result = [...points];
  for (let pass = 0; pass < passes; pass++) {
    const moved = moving.map((index): Vec3 => {
      const share = strengths[index] / lists[index].length;
      let [x, y, z] = result[index].map((value) => value * (1 - strengths[index]));
      for (const other of lists[index]) {
        x += result[other][0] * share;
        y += result[other][1] * share;
        z += result[other][2] * share;
      }
      return [x, y, z];
    });
    moving.forEach((index, slot) => (result[index] = moved[slot]));
  }
  return result;
}

/** Lets cloth span hollows as it does under tension: points rise along their normals, never sink. */
export function bridge(surface: Surface, passes: number): Surface {
  const { vertices } = surface;
  const lists = neighbours(surface.faces, vertices.length);
  const points = Float64Array.from(vertices.flatMap((vertex) => vertex.at));
  const normals = Float64Array.from(vertices.flatMap((vertex) => vertex.normal));
  const next = points.slice();
  for (let pass = 0; pass < passes; pass++) {
    for (let index = 0; index < lists.length; index++) {
      const list = lists[index];
      if (list.length < 4) continue;
      const at = index * 3;
      let rise = 0;
      for (const other of list) {
        for (let axis = 0; axis < 3; axis++)
          rise += (points[other * 3 + axis] - points[at + axis]) * normals[at + axis];
      }
      if (rise <= 0) continue;
      for (let axis = 0; axis < 3; axis++)
        next[at + axis] += (normals[at + axis] * rise * 0.9) / list.length;
    }
    points.set(next);
  }
  return reshape(surface, (_, index) => [
    points[index * 3],
    points[index * 3 + 1],
    points[index * 3 + 2],
  ]);
}
