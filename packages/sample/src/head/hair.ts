import type { Gender } from '../catalogue-types.js';
import { cut } from '../geometry/cut.js';
import { angles, curve, loft, steps } from '../geometry/loft.js';
import { hash } from '../geometry/noise.js';
import type { Surface } from '../geometry/surface.js';
import { flipped, join, reshape } from '../geometry/surface.js';
import type { Vec2, Vec3 } from '../geometry/vector.js';
import {
  add,
  between,
  cross,
  degrees,
  mix,
  move,
  normalize,
  ramp,
  scale,
  squareTo,
  subtract,
} from '../geometry/vector.js';
import { eyeLevel, headCentre, heading, onSkull } from './skull.js';

/** Along the hair texture, strands are solid up to here and then thin out. */
export const SOLID_HAIR = 0.7;

export const hair = (gender: Gender): Surface => (gender === 'female' ? bob() : sweptBack());

/** A ribbon of strands with a rounded back, which narrows towards its tip. */
function lock(
  gender: Gender,
  path: readonly Vec3[],
  width: (along: number) => number,
  seed: number,
): Surface {
  const rows = path.map((point, index) => {
    const flow = normalize(subtract(path[index + 1] ?? point, path[index - 1] ?? point));
    const outward = squareTo(subtract(point, headCentre(gender)), flow);
    const reach = width(index / (path.length - 1));
    return [-1, 0, 1].map((side) =>
      move(
        move(point, cross(flow, outward), side * reach),
        outward,
        -Math.abs(side) * reach * 0.24,
      ),
    );
  });
  return loft(rows, {
    uv: (across, along) => [hash(seed, 7) * 0.75 + across * 0.25, 0.01 + along * 0.98],
  });
}

/** Where the bob ends below eye level, by degrees from the front: a fringe, then a falling line. */
const BOB_END = (bearing: number): number =>
  bearing < 47 ? 0.024 - 0.006 * (bearing / 47) ** 2 : mix(-0.108, -0.074, ramp(45, 175, bearing));

/** A strand from the crown, `depth` off the skull. Below the temples it hangs, and curls in. */
function bobStrand(bearing: number, depth: number, end: number): Vec3[] {
  const origin: Vec3 = [0, -0.03, eyeLevel('female') + 0.02];
  const level = heading(bearing, 0);
  const radius = 0.088;
  const arc = (radius * Math.PI) / 2;
  return steps(13).map((t) => {
    const travelled = mix(0.002, arc + 0.02 - end, t);
    const drop = Math.max(0, travelled - arc);
    const direction = heading(bearing, Math.max(0, arc - travelled) / radius);
    const body =
      depth * mix(0.65, 1, ramp(0, 0.06, travelled)) +
      Math.abs(level[0]) * 0.007 * ramp(0.06, 0.19, travelled);
    const onScalp = move(onSkull('female', direction, origin), direction, body);
    return add(move(onScalp, level, -0.024 * (drop / 0.125) ** 3), [0, 0, -drop]);
  });
}

function bob(): Surface {
  const solid = (across: number, along: number): Vec2 => [across * 6, 0.01 + along * SOLID_HAIR];
  const sheet = (
    from: number,
    to: number,
    count: number,
    end: (bearing: number) => number,
  ): Surface => {
    const strands = steps(count).map((t) => {
      const bearing = mix(from, to, t);
      return bobStrand(degrees(bearing), 0.005, end(bearing) + 0.012);
    });
    return loft(
      strands[0].map((_, row) => strands.map((strand) => strand[row])),
      { uv: solid },
    );
  };
  const fromFront = (bearing: number): number => Math.abs(bearing > 180 ? bearing - 360 : bearing);
  const curtain = sheet(50, 310, 27, (bearing) => BOB_END(fromFront(bearing)));
  const lining = reshape({ ...curtain, faces: curtain.faces.map(flipped) }, ({ at, normal }) =>
    move(at, normal, -0.001),
  );
  const locks = angles(76).map((angle, index) => {
    const bearing = fromFront((angle * 180) / Math.PI);
    const depth = 0.0075 + 0.002 * (index % 2) + 0.0022 * hash(index, 1);
    const path = bobStrand(angle, depth, BOB_END(bearing) - 0.007 * hash(index, 2));
    return lock(
      'female',
      path,
      (t) => 0.0078 * mix(0.12, 1, ramp(0, 0.45, t)) * mix(1, 0.6, ramp(0.8, 1, t)),
      index,
    );
  });
  return join(
    sheet(-50, 50, 11, () => BOB_END(0)),
    curtain,
    lining,
    ...locks,
  );
}

/** The hairline's height above eye level, by degrees from the front. */
const HAIRLINE = curve(
  [0, 0.06],
  [22, 0.061],
  [38, 0.06],
  [48, 0.036],
  [60, 0.016],
  [68, -0.014],
  [76, -0.016],
  [82, 0.014],
  [100, 0.012],
  [116, -0.025],
  [140, -0.058],
  [180, -0.066],
);

function sweptBack(): Surface {
  const centre = headCentre('male');
  const inside = ([x, y, z]: Vec3): number =>
    z - eyeLevel('male') - HAIRLINE((Math.atan2(Math.abs(x), y - centre[1]) * 180) / Math.PI);
  const fullness = (at: Vec3): number =>
    ramp(-0.004, 0.022, inside(at)) *
    mix(0.004, 0.012, ramp(0.04, 0.095, at[2] - eyeLevel('male')));
  const over = (direction: Vec3, height: number): Vec3 => {
    const scalp = onSkull('male', direction);
    return move(scalp, direction, 0.0012 + fullness(scalp) + height);
  };
  const rows = steps(26).map((t) =>
    angles(64).map((bearing) => over(heading(bearing, degrees(mix(89.5, -42, t))), 0)),
  );
  const scalp = cut(
    loft(rows, { closed: true, uv: (across, along) => [across * 8, 0.01 + along * SOLID_HAIR] }),
    inside,
  );

  // Roots are spread evenly over the scalp by the golden angle, and combed back.
  const locks = steps(250).flatMap((t, index) => {
    let direction = heading(index * 2.399963, Math.asin(mix(0.995, -0.35, t)));
    const root = onSkull('male', direction);
    if (inside(root) < 0.001) return [];
    const onTop = ramp(0.03, 0.07, root[2] - eyeLevel('male'));
    const quiff = onTop * ramp(-0.03, 0.05, root[1]);
    const path = steps(7).map((along) => {
      const point = over(
        direction,
        (0.0015 + (0.003 + 0.011 * quiff) * mix(0.5, 1, hash(index, 3)) * mix(0.4, 1, onTop)) *
          Math.sin(along * 2.5) -
          0.0005,
      );
      const comb = between([0, -1, -0.35], [0.3, -1, 0.25], onTop * ramp(-0.5, 0.2, direction[1]));
      const flow = add(comb, scale([0, 0, -1], ramp(-0.2, -0.8, direction[1]) * 2));
      direction = normalize(move(direction, squareTo(flow, direction), mix(0.07, 0.11, onTop)));
      return point;
    });
    if (path.some((point) => inside(point) < -0.004)) return [];
    return [
      lock(
        'male',
        path,
        (along) => 0.0105 * mix(0.7, 1, ramp(0, 0.3, along)) * mix(1, 0.45, ramp(0.5, 1, along)),
        index,
      ),
    ];
  });
  return join(scalp, ...locks);
}
