import type { Gender } from '../catalogue-types.js';
import { hem, lining, patch } from '../geometry/cut.js';
import { angles, loft, steps } from '../geometry/loft.js';
import type { Surface } from '../geometry/surface.js';
import { join } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import { mix, ramp } from '../geometry/vector.js';
import { PROPORTIONS } from '../mannequin/proportions.js';
import { blank, measures, ridges, TRUNK } from './blank.js';

const ROWS = 30;
const AROUND = angles(96);
const PLEATS = 16;
const CENTRE_Y = -0.02;

/** How far from V's axis a tape measure round these points lies, at each angle. */
function tapeRound(points: readonly Vec3[]): number[] {
  const reach = AROUND.map((angle) =>
    Math.max(...points.map(([x, y]) => x * Math.sin(angle) + (y - CENTRE_Y) * Math.cos(angle))),
  );
  return AROUND.map((angle) =>
    Math.min(...AROUND.map((other, at) => reach[at] / Math.max(1e-6, Math.cos(other - angle)))),
  );
}

/** A pleated skirt to above the knee, which hangs clear of the legs: cloth and trim. */
export function skirt(gender: Gender): Surface[] {
  const topZ = measures(gender).waistZ + 0.03;
  const crotchZ = PROPORTIONS[gender].crotch[1][2];
  const hemZ = crotchZ - 0.24;
  const form = blank(gender, { regions: [...TRUNK, 'thighs'], floor: 0.003, ease: () => 0.006 });
  const points = form.vertices.map(({ at }) => at);
  const rows = steps(ROWS).map((down) => {
    const z = mix(topZ, hemZ, down);
    // Cloth falls from the widest place above it.
    const tape = tapeRound(points.filter((at) => at[2] > z - 0.012 && at[2] < topZ + 0.012));
    const free = ramp(0.1, 1.6, down);
    return AROUND.map((angle, at): Vec3 => {
      const radius = tape[at] + free * (0.05 + 0.024 * ridges((PLEATS * angle) / (2 * Math.PI)));
      return [radius * Math.sin(angle), CENTRE_Y + radius * Math.cos(angle), z];
    });
  });
  const cloth = loft(rows, { closed: true });
  return [
    join(
      hem(cloth, 0.002),
      lining(cloth, 0.002, (at) => crotchZ - at[2]),
    ),
    patch(cloth, 0.003, (at) => at[2] - topZ + 0.03),
  ];
}
