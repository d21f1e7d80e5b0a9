import type { Face } from './surface.js';
import { flipped, UV_METRES } from './surface.js';
import type { Vec2, Vec3 } from './vector.js';
import { between, cross, distance, mirror, move, normalize, squareTo, subtract } from './vector.js';

/** Where a tube lies in the UV square, and which of its columns is the seam. */
export interface Chart {
  readonly origin: Vec2;
  readonly width: number;
  readonly seam?: number;
}

/** A ring of points, and the region of the faces that lead to it. */
export interface Ring {
  readonly points: readonly Vec3[];
  readonly region: string;
  /** Columns whose face is left out, for another tube to grow from. */
  readonly open?: readonly number[];
}

/** A joint of a finger or toe, or a place between two. */
export interface Knuckle {
  readonly at: Vec3;
  readonly radius: number;
}

/** Subdivision shrinks a ring of `count` points; this much more radius makes up for it. */
export const swell = (count: number): number => 3 / (2 + Math.cos((2 * Math.PI) / count));

/** The coarse quads of V's right half, which subdivision rounds into a body. */
export class Cage {
  readonly points: Vec3[] = [];
  readonly faces: Face[] = [];

  add(points: readonly Vec3[]): number[] {
    return points.map((point) => this.points.push(point) - 1);
  }

  /** Grows rings from `start`, which runs clockwise as seen from behind; returns every loop. */
  grow(start: readonly number[], rings: readonly Ring[], chart: Chart, closed = true): number[][] {
    const loops = [[...start]];
    const columns = closed ? start.length : start.length - 1;
    let v = chart.origin[1];
    for (const { points, region, open } of rings) {
      const near = loops.at(-1)!;
      const far = this.add(points);
      const travel = near.reduce((sum, at, i) => sum + distance(this.points[at], points[i]), 0);
      const nextV = v + travel / near.length / UV_METRES;
      for (let column = 0; column < columns; column++) {
        if (open?.includes(column)) continue;
        const next = (column + 1) % start.length;
        const place = (column - (chart.seam ?? 0) + columns) % columns;
        const [u, nextU] = [place, place + 1].map(
          (n) => chart.origin[0] + (chart.width * n) / columns,
        );
        this.faces.push({
          corners: [near[column], near[next], far[next], far[column]],
          uvs: [
            [u, v],
            [nextU, v],
            [nextU, nextV],
            [u, nextV],
          ],
          region,
        });
      }
      loops.push(far);
      v = nextV;
    }
    return loops;
  }

  /** Closes a quad-shaped opening. */
  close(corners: readonly number[], region: string, [u, v]: Vec2): void {
    const size = 0.008;
    const uvs: Vec2[] = [
      [u, v],
      [u + size, v],
      [u + size, v + size],
      [u, v + size],
    ];
    this.faces.push({ corners, uvs, region });
  }

  /** Grows a finger or toe from a quad-shaped opening whose first side is its back. */
  growDigit(
    root: readonly number[],
    knuckles: readonly Knuckle[],
    region: string,
    chart: Chart,
  ): void {
    const [a, b, c, d] = root.map((corner) => this.points[corner]);
    let back = subtract(between(a, b, 0.5), between(c, d, 0.5));
    const rings = knuckles.map(({ at, radius }, index): Ring => {
      const before = knuckles[index - 1]?.at ?? at;
      const heading = normalize(subtract(knuckles[index + 1]?.at ?? at, before));
      back = squareTo(back, heading);
      const side = cross(heading, back);
      const reach = (radius * swell(4)) / Math.SQRT2;
      const corner = (up: number, across: number): Vec3 =>
        move(move(at, back, up * reach * 0.95), side, across * reach);
      return { points: [corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)], region };
    });
    this.close(this.grow(root, rings, chart).at(-1)!, region, chart.origin);
  }

  /** Adds the left half, which shares the points on the centre plane. */
  mirror(): void {
    const twins = this.points.map((point, index) =>
      point[0] === 0 ? index : this.add([mirror(point)])[0],
    );
    const left = this.faces.map((face) =>
      flipped({ ...face, corners: face.corners.map((corner) => twins[corner]) }),
    );
    this.faces.push(...left);
  }
}
