import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { cut, hem, patch } from '../geometry/cut.js';
import { angles, loft, spline, steps, stud, tube } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join, openLoops } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import { add, degrees, mirror, mix, move, ramp } from '../geometry/vector.js';
import { earCentre } from '../head/head-surface.js';
import { eyeLevel, heading, onSkull } from '../head/skull.js';
import { blank, fixedTo, measures, nearest } from './blank.js';

/** Wire frames and tinted lenses. */
export function glasses(gender: Gender): Surface[] {
  const level = eyeLevel(gender);
  const forward = gender === 'female' ? 0.075 : 0.079;
  const onLens = (angle: number, reach: number): Vec3 => {
    const rounded = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.72 * reach;
    const up = rounded(Math.cos(angle));
    const x = 0.0345 + rounded(Math.sin(angle)) * (0.0245 + 0.002 * up);
    return [
      x,
      forward - 3.4 * x * x + 0.002 * up - 0.0015 * reach * reach + 0.002,
      level - 0.002 + up * (up > 0 ? 0.0145 : 0.0195),
    ];
  };
  const lens = loft(
    [1, 0.5, 0.001].map((reach) => angles(28).map((angle) => onLens(angle, reach))),
    { closed: true },
  );
  const rim = tube(
    steps(33).map((t) => onLens(t * 2 * Math.PI, 1)),
    () => 0.0012,
  );
  const ear = earCentre(gender);
  const hinge = onLens(1.1, 1);
  const temple = spline(
    [
      hinge,
      [ear[0] + 0.001, hinge[1] - 0.012, hinge[2]],
      [ear[0] + 0.005, 0.01, level + 0.008],
      add(ear, [0.004, -0.006, 0.027]),
      add(ear, [0, -0.024, 0.008]),
    ],
    16,
  );
  const inner = onLens(-1.15, 1);
  const bridge = spline([mirror(inner), [0, inner[1] + 0.004, inner[2] + 0.003], inner], 7);
  return [
    join(
      bothSides(
        join(
          rim,
          tube(temple, () => 0.0013),
        ),
      ),
      tube(bridge, () => 0.0012),
    ),
    bothSides(lens),
  ];
}

/** A beaded chain with a medallion, which lies over the T-shirt. */
export function necklace(gender: Gender): Surface[] {
  const { pastNeckline } = measures(gender);
  const chest = blank(gender, {
    regions: ['neck', 'collarbone', 'chest'],
    floor: 0.008,
    tension: 36,
    ease: () => 0.009,
  });
  const inside: Field = (at) =>
    0.024 + 0.016 * ramp(-0.03, 0.035, at[1]) * ramp(0.075, 0, Math.abs(at[0])) - pastNeckline(at);
  const yoke = cut(chest, inside);
  const loop = openLoops(yoke.faces)
    .map((ring) => ring.map((index) => yoke.vertices[index]))
    .find((ring) => Math.abs(inside(ring[0].at)) < 0.002)!;
  const lowest = loop.reduce((low, vertex) => (vertex.at[2] < low.at[2] ? vertex : low));
  const path = loop.filter((_, index) => index % 3 === 0).map((vertex) => vertex.at);
  const chain = tube(
    spline([...path, path[0]], 221),
    (along) => (Math.round(along * 220) % 2 ? 0.0021 : 0.0011),
    5,
  );
  const rest = nearest(chest, [0, lowest.at[1] + 0.008, lowest.at[2] - 0.012]);
  const centre = add(move(lowest.at, [0, rest.normal[2], -rest.normal[1]], 0.012), [
    -lowest.at[0],
    0.001,
    0,
  ]);
  return [
    join(chain, fixedTo(rest, stud(centre, [0, rest.normal[1], rest.normal[2]], 0.0115, 0.003))),
  ];
}

/** A knitted cap: crown and turned-up cuff. */
export function cap(gender: Gender): Surface[] {
  const aboveBrim: Field = ([, y, z]) =>
    z - eyeLevel(gender) - 0.014 - 0.27 * (y + 0.005) - 0.008 * ramp(-0.07, -0.03, y);
  const rows = steps(18).map((t) =>
    angles(48).map((bearing) => {
      const direction = heading(bearing, degrees(mix(89.5, -15, t)));
      const slack = 0.016 * ramp(0.55, 1, direction[2] * 0.85 - direction[1] * 0.5);
      return move(onSkull(gender, direction), direction, 0.006 + slack);
    }),
  );
  const crown = cut(loft(rows, { closed: true }), aboveBrim);
  return [hem(crown, 0.005), patch(crown, 0.004, (at) => 0.036 - aboveBrim(at))];
}
