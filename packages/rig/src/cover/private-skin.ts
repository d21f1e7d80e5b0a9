import type { Gender } from '@v/body-plan';
import type { Triangles } from '@v/fit';
import { interpolate, type SurfaceBinding, Vector } from '@v/fit/internal';
import { MATRIX_FLOATS } from '../math/transform.js';
import type { Skeleton } from '../skeleton/skeleton.js';

/** Points on a surface, which stay with it in any pose. */
export type SurfacePoints = Pick<SurfaceBinding, 'corners' | 'weights'>;

/** Least and greatest x, y and z, in game space. */
type Box = readonly [x: Range, y: Range, z: Range];
type Range = readonly [least: number, greatest: number];

// All lengths are in metres. The areas are small enough for any underwear to hide them whole.
const SPACING = 0.005;
/** The groin: this far to each side of the midline (less between the thighs), and up from the crotch. */
const GROIN = { side: 0.018, gusset: 0.01, up: 0.055 };
/** The crotch lies this far below the hip joints; `usual` serves a body with no skin there. */
const CROTCH_DROP = { least: 0.03, usual: 0.1, most: 0.2 };
/** A breast's tip lies this far from the midline, and this far below the shoulder joints. */
const TIP = { side: [0.04, 0.17], drop: [0.06, 0.25] } as const;
/** Over a small bust the ribs stand out furthest, so skin below `drop` counts as set back by this slope. */
const RIBS = { drop: 0.13, slope: 0.25 };
const TIP_RADIUS = 0.022;
/** Where the feminine V's joints are, for a body that is not skinned to them. */
const USUAL_JOINTS = { LeftUpLeg: [-0.077, -0.041, 1.013], LeftArm: [-0.142, -0.062, 1.477] };

/** Whether a triangle counts, given its normal and the x of a corner. */
type FaceTest = (normal: Vector, x: number) => boolean;

// Full thighs come near the midline too, but they face each other.
const facesDown: FaceTest = ({ z }) => z < -0.5;
const isNotThigh: FaceTest = ({ x }, side) => Math.abs(x) < 0.6 || Math.abs(side) < GROIN.gusset;

const normal = new Vector();

function jointAt({ names, rest }: Skeleton, name: keyof typeof USUAL_JOINTS): ArrayLike<number> {
  const at = names.indexOf(name) * MATRIX_FLOATS;
  return at < 0 ? USUAL_JOINTS[name] : rest.subarray(at + 12, at + 15);
}

const around = (centre: number, radius: number): Range => [centre - radius, centre + radius];

/** Points about `SPACING` apart on the part of a surface that is inside a box. */
function pointsIn({ positions, indices }: Triangles, box: Box, counts?: FaceTest): SurfacePoints {
  const corners: number[] = [];
  const weights: number[] = [];
  const triangles = Uint32Array.from(indices);
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]];
    let size = 0;
    for (let axis = 0; axis < 3 && size >= 0; axis++) {
      const least = Math.min(positions[a + axis], positions[b + axis], positions[c + axis]);
      const greatest = Math.max(positions[a + axis], positions[b + axis], positions[c + axis]);
      size =
        greatest < box[axis][0] || least > box[axis][1] ? -1 : Math.max(size, greatest - least);
    }
    if (
      size < 0 ||
      counts?.(normal.face(positions, triangles, at / 3).normalize(), positions[a]) === false
    )
      continue;
    // A triangle that is a metre wide is no skin, and must not cost a million points.
    const steps = Math.min(Math.ceil(size / SPACING), 64);
    for (let i = 0; i < steps; i++) {
      for (let j = 0; i + j < steps; j++) {
        const [u, v] = [(i + 1 / 3) / steps, (j + 1 / 3) / steps];
        const isInside = box.every(([least, greatest], axis) => {
          const value =
            (1 - u - v) * positions[a + axis] + u * positions[b + axis] + v * positions[c + axis];
          return value >= least && value <= greatest;
        });
        if (!isInside) continue;
        corners.push(a / 3, b / 3, c / 3);
        weights.push(1 - u - v, u, v);
      }
    }
  }
  return { corners: Int32Array.from(corners), weights: Float32Array.from(weights) };
}

/** The point of a surface, inside a box, that `score` rates highest of those that `counts` accepts. */
function bestIn(
  surface: Triangles,
  box: Box,
  score: (point: Float32Array) => number,
  counts?: FaceTest,
): Float32Array | undefined {
  const places = placesOf(pointsIn(surface, box, counts), surface.positions);
  let best: Float32Array | undefined;
  let highest = -Infinity;
  for (let at = 0; at < places.length; at += 3) {
    const point = places.subarray(at, at + 3);
    if (score(point) <= highest) continue;
    best = point;
    highest = score(point);
  }
  return best;
}

export const placesOf = (points: SurfacePoints, positions: Float32Array): Float32Array =>
  interpolate({ ...points, distances: new Float32Array() }, positions);

export interface PrivateSkin {
  /** The groin, and each breast of a feminine body. */
  readonly areas: readonly { readonly name: string; readonly points: SurfacePoints }[];
  /** Flags the vertices that all those points lie between. */
  readonly vertices: Uint8Array;
}

/**
 * The skin that a cover must hide. It is found from the joints and the shape of the whole `body`,
 * so it holds for any mod's, and is taken from the triangles of it that are `drawn`.
 */
export function findPrivateSkin(
  body: Triangles,
  drawn: Triangles,
  skeleton: Skeleton,
  gender: Gender,
): PrivateSkin {
  const [, hipY, hipZ] = Array.from(jointAt(skeleton, 'LeftUpLeg'));
  const midline: Box = [
    around(0, SPACING / 2),
    around(hipY, 0.08),
    [hipZ - CROTCH_DROP.most, hipZ - CROTCH_DROP.least],
  ];
  const crotch = bestIn(body, midline, ([, , z]) => -z, facesDown);
  const crotchZ = crotch?.[2] ?? hipZ - CROTCH_DROP.usual;
  const groin = pointsIn(
    drawn,
    [around(0, GROIN.side), [hipY, Infinity], [crotchZ, crotchZ + GROIN.up]],
    isNotThigh,
  );
  const chest = gender === 'female' ? findChest(body, drawn, skeleton) : [];
  const vertices = new Uint8Array(drawn.positions.length / 3);
  for (const { corners } of [groin, ...chest]) for (const vertex of corners) vertices[vertex] = 1;
  const areas = [
    { name: 'the groin', points: groin },
    ...chest.map((points) => ({ name: 'the chest', points })),
  ];
  return { areas, vertices };
}

function findChest(body: Triangles, drawn: Triangles, skeleton: Skeleton): SurfacePoints[] {
  const [, shoulderY, shoulderZ] = Array.from(jointAt(skeleton, 'LeftArm'));
  const heights: Range = [shoulderZ - TIP.drop[1], shoulderZ - TIP.drop[0]];
  const sides: Range[] = [TIP.side, [-TIP.side[1], -TIP.side[0]]];
  const standsOut = ([, y, z]: Float32Array): number =>
    y - RIBS.slope * Math.max(0, shoulderZ - RIBS.drop - z);
  return sides.flatMap((side) => {
    const tip = bestIn(body, [side, [shoulderY, Infinity], heights], standsOut);
    if (!tip) return [];
    const [x, y, z] = Array.from(tip, (centre) => around(centre, TIP_RADIUS));
    return pointsIn(drawn, [x, y, z]);
  });
}
