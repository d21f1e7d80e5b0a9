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
  return steps(16).map((t) => {
    const travelled = mix(0.002, arc + 0.02 - end, t ** 1.15);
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
      return bobStrand(degrees(bearing), 0.005, end(bearing) + 0.001);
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
    const depth = 0.0072 + 0.001 * (index % 2) + 0.0016 * hash(index, 1);
    const path = bobStrand(angle, depth, BOB_END(bearing));
    return lock('female', path, (t) => 0.0078 * mix(0.12, 1, ramp(0, 0.45, t)), index);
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
  [0, 0.061],
  [18, 0.063],
  [36, 0.066],
  [47, 0.044],
  [58, 0.018],
  [68, -0.01],
  [76, -0.014],
  [83, 0.013],
  [100, 0.012],
  [116, -0.025],
  [140, -0.056],
  [180, -0.064],
);

function sweptBack(): Surface {
  const centre = headCentre('male');
  const level = eyeLevel('male');
  const inside = ([x, y, z]: Vec3): number =>
    z - level - HAIRLINE((Math.atan2(Math.abs(x), y - centre[1]) * 180) / Math.PI);
  /** Clipped close at the sides, and full on top, most of all at the front. */
  const over = (direction: Vec3, height: number): Vec3 => {
    const scalp = onSkull('male', direction);
    const onTop =
      ramp(0.035, 0.08, scalp[2] - level) * mix(0.007, 0.016, ramp(-0.06, 0.04, scalp[1]));
    return move(
      scalp,
      direction,
      0.001 + (0.003 + onTop + height) * ramp(-0.006, 0.02, inside(scalp)),
    );
  };
  const rows = steps(24).map((t) =>
    angles(56).map((bearing) => over(heading(bearing, degrees(mix(89.5, -42, t))), 0)),
  );
  const uv = (across: number, along: number): Vec2 => [across * 8, 0.01 + along * SOLID_HAIR];
  const scalp = cut(loft(rows, { closed: true, uv }), inside);

  // Locks fan out from the forehead to the nape like the segments of an orange, in three tiers.
  const [brow, nape] = [heading(degrees(-8), degrees(4)), heading(Math.PI, degrees(-30))];
  const locks = [0, 1, 2].flatMap((tier) =>
    steps(33).map((t, index) => {
      const seed = tier * 100 + index;
      const roll = degrees(mix(-78, 78, t) + 4 * (hash(seed, 1) - 0.5));
      const course = (along: number): Vec3 =>
        normalize(
          move(
            between(brow, nape, (1 - Math.cos(along * Math.PI)) / 2),
            [Math.sin(roll), 0, Math.cos(roll)],
            1.1 * Math.sin(along * Math.PI),
          ),
        );
      const hairy = steps(32).filter(
        (along) => along > 0.1 && inside(onSkull('male', course(along))) > 0,
      );
      const first = hairy.findLastIndex((along, at) => at === 0 || along - hairy[at - 1] > 0.05);
      const [from, to] = [hairy[first] - 0.004, Math.min(0.93, hairy.at(-1)!)];
      const start = tier === 0 ? 0 : 0.27 * tier + 0.1 * (hash(seed, 2) - 0.5);
      const path = steps(9).map((along) =>
        over(
          course(mix(from, to, Math.min(1, start + along * 0.44))),
          (0.002 + 0.003 * hash(seed, 3)) * Math.sin(along * 2.3),
        ),
      );
      return lock(
        'male',
        path,
        (along) => 0.0062 * mix(0.25, 1, ramp(0, 0.3, along)) * mix(1, 0.55, ramp(0.5, 1, along)),
        seed,
      );
    }),
  );
  return join(scalp, ...locks);
}
