import type { ShapeKey } from '../assemble/to-chunk.js';
import type { Gender } from '../catalogue-types.js';
import { angles, loft, steps } from '../geometry/loft.js';
import { once } from '../geometry/once.js';
import type { Surface } from '../geometry/surface.js';
import { join, mirrored } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import {
  cross,
  distance,
  dot,
  mirror,
  mix,
  move,
  normalize,
  onRight,
  saturate,
  scale,
  squareTo,
  subtract,
} from '../geometry/vector.js';
import { digitRadius } from './arm-cage.js';
import { digits, handFrame } from './joints.js';

export type Hand = 'l' | 'r';

/** In metres: a short nail, and how much the shape key adds to it. */
const NAIL_LENGTH = 0.0125;
const GROWTH = 0.011;

/** The last bone of a digit of the right hand, with the direction in which its nail faces. */
interface Fingertip {
  readonly tip: Vec3;
  readonly along: Vec3;
  readonly up: Vec3;
  readonly radius: number;
}

const fingertips = once((gender: Gender): Fingertip[] => {
  const { thumbward, palmward } = handFrame(gender);
  return digits(gender).map(({ points }, digit) => {
    const tip = points.at(-1)!;
    const along = normalize(subtract(tip, points.at(-2)!));
    const back = digit === 0 ? move(thumbward, palmward, -0.6) : cross(along, thumbward);
    return { tip, along, up: squareTo(back, along), radius: digitRadius(gender, digit) };
  });
});

/** A thin closed shell, arched across the fingertip and rounded at both ends. */
function nail({ tip, along, up, radius }: Fingertip): Surface {
  const side = cross(along, up);
  const rows = steps(11).map((step) => {
    const t = (1 - Math.cos(step * Math.PI)) / 2;
    const width = radius * 0.62 * Math.max(0.02, 1 - Math.abs(2 * t - 1) ** 4) ** 0.5;
    const centre = move(tip, along, 0.001 + (t - 1) * NAIL_LENGTH);
    return angles(12).map((angle) => {
      const across = width * Math.sin(angle);
      const height = radius * mix(0.83, 0.72, t) - (across * across) / (1.4 * radius);
      return move(move(centre, side, across), up, height + 0.0005 * Math.cos(angle));
    });
  });
  return loft(rows, { closed: true });
}

export function nails(gender: Gender, hand: Hand): Surface {
  const right = join(...fingertips(gender).map(nail));
  return hand === 'r' ? right : mirrored(right);
}

/** The game's key for long nails: each grows along its own finger. */
export function longNails(gender: Gender, hand: Hand): ShapeKey {
  return {
    name:
      gender === 'female' ? `a0_000_pwa_base__nails_${hand}` : `a0_000_pma_base__nails_${hand}_001`,
    region: `nails_${hand}`,
    shift: ({ at }) => {
      const point = onRight(at);
      const { tip, along, up } = fingertips(gender).reduce((best, one) =>
        distance(one.tip, point) < distance(best.tip, point) ? one : best,
      );
      const grown = saturate(1 + dot(subtract(point, tip), along) / NAIL_LENGTH) ** 2;
      const by = move(scale(along, GROWTH * grown), up, -0.0015 * grown ** 2);
      return hand === 'r' ? by : mirror(by);
    },
  };
}
