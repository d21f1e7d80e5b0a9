import type { Face, Surface } from './surface.js';
import { smoothSurface, UV_METRES } from './surface.js';
import type { Vec2, Vec3 } from './vector.js';
import { cross, distance, move, normalize, saturate, squareTo, subtract, turn } from './vector.js';

/** `count` even steps from 0 to 1, both included. */
export const steps = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index / (count - 1));

/** `count` even angles round a circle. */
export const angles = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => (2 * Math.PI * index) / count);

/** A smooth function through `[x, y]` keys in rising order of x, constant beyond them. */
export function curve(...keys: readonly Vec2[]): (x: number) => number {
  const slopes = keys.map((_, key) => {
    const [before, after] = [keys[Math.max(key - 1, 0)], keys[Math.min(key + 1, keys.length - 1)]];
    return (after[1] - before[1]) / (after[0] - before[0]);
  });
  return (x) => {
    let key = 0;
    while (key < keys.length - 2 && x > keys[key + 1][0]) key++;
    const span = keys[key + 1][0] - keys[key][0];
    const t = saturate((x - keys[key][0]) / span);
    const rise = (keys[key + 1][1] - keys[key][1]) * t * t * (3 - 2 * t);
    return keys[key][1] + rise + span * t * (1 - t) * (slopes[key] * (1 - t) - slopes[key + 1] * t);
  };
}

/** `count` points on a smooth path through the given ones. */
export function spline(points: readonly Vec3[], count: number): Vec3[] {
  const [x, y, z] = [0, 1, 2].map((axis) =>
    curve(...points.map((point, key): Vec2 => [key / (points.length - 1), point[axis]])),
  );
  return steps(count).map((t) => [x(t), y(t), z(t)]);
}

export interface LoftOptions {
  /** Joins the last column to the first. */
  readonly closed?: boolean;
  /** From the share of the way across and along. By default UVs follow the surface's size. */
  readonly uv?: (across: number, along: number) => Vec2;
}

/** Skins rows of points. The surface faces along (across a row) × (from row to row). */
export function loft(
  rows: readonly (readonly Vec3[])[],
  { closed, uv }: LoftOptions = {},
): Surface {
  const width = rows[0].length;
  const columns = closed ? width : width - 1;
  const extent = (path: readonly Vec3[]): number =>
    path.slice(1).reduce((sum, point, index) => sum + distance(point, path[index]), 0) / UV_METRES;
  const size = [extent(rows[rows.length >> 1]), extent(rows.map((row) => row[0]))];
  const uvAt = (column: number, row: number): Vec2 => {
    const [across, along] = [column / columns, row / (rows.length - 1)];
    return uv?.(across, along) ?? [across * size[0], along * size[1]];
  };
  const faces: Face[] = [];
  for (let row = 0; row < rows.length - 1; row++) {
    for (let column = 0; column < columns; column++) {
      const [near, next] = [row * width + column, row * width + ((column + 1) % width)];
      faces.push({
        corners: [near, next, next + width, near + width],
        uvs: [
          uvAt(column, row),
          uvAt(column + 1, row),
          uvAt(column + 1, row + 1),
          uvAt(column, row + 1),
        ],
      });
    }
  }
  return smoothSurface(rows.flat(), faces);
}

/** A wire along a path. */
export function tube(path: readonly Vec3[], radius: (along: number) => number, sides = 6): Surface {
  let up: Vec3 = [0.3, 0.5, 0.8];
  const rows = path.map((point, index) => {
    const heading = normalize(subtract(path[index + 1] ?? point, path[index - 1] ?? point));
    up = squareTo(up, heading);
    const reach = radius(index / (path.length - 1));
    return angles(sides).map((angle) => move(point, turn(up, cross(heading, up), angle), reach));
  });
  return loft(rows, { closed: true });
}

/** A dome, such as a button or a rivet, on a surface that faces `normal`. */
export function stud(at: Vec3, normal: Vec3, radius: number, height: number): Surface {
  const up = squareTo([0.3, 0.5, 0.8], normal);
  const rows = [
    [1, -0.4],
    [1, 0.4],
    [0.7, 0.85],
    [0.02, 1],
  ].map(([girth, rise]) =>
    angles(10).map((angle) =>
      move(move(at, normal, rise * height), turn(up, cross(normal, up), angle), girth * radius),
    ),
  );
  return loft(rows, { closed: true });
}
