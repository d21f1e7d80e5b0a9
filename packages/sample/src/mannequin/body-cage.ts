import type { Gender } from '../catalogue-types.js';
import type { Chart, Ring } from '../geometry/cage.js';
import { Cage, swell } from '../geometry/cage.js';
import type { Vec3 } from '../geometry/vector.js';
import { mix } from '../geometry/vector.js';
import { growArm } from './arm-cage.js';
import type { Feet } from './leg-cage.js';
import { growLeg } from './leg-cage.js';
import type { TorsoSlice } from './proportions.js';
import { PROPORTIONS } from './proportions.js';

/** From the breastbone round to the spine, and from the neck down. Both halves share it. */
export const TORSO_CHART: Chart = { origin: [0.01, 0.01], width: 0.27 };

/** The region of the faces below each slice. */
const TORSO_REGIONS = [
  ...Array<string>(2).fill('neck'),
  ...Array<string>(2).fill('collarbone'),
  ...Array<string>(4).fill('chest'),
  ...Array<string>(2).fill('upperAbdomen'),
  ...Array<string>(3).fill('lowerAbdomen'),
];

/** The armhole's corners as `[slice, column]`, in the order of `Proportions.armhole`. */
const ARMHOLE = [
  [3, 3],
  [3, 4],
  [3, 5],
  [4, 5],
  [5, 5],
  [6, 5],
  [6, 4],
  [6, 3],
  [5, 3],
  [4, 3],
];

/** The whole body below the neck. Every gender and pair of feet with toes has the same faces. */
export function bodyCage(gender: Gender, feet: Feet): Cage {
  const { torso, armhole, crotch } = PROPORTIONS[gender];
  const cage = new Cage();
  const rings = torso.slice(1).map((slice, row): Ring => ({
    points: halfSlice(slice),
    region: TORSO_REGIONS[row],
    open: row >= 3 && row < 6 ? [3, 4] : [],
  }));
  const loops = cage.grow(cage.add(halfSlice(torso[0])), rings, TORSO_CHART, false);
  const shoulder = ARMHOLE.map(([slice, column]) => loops[slice][column]);
  shoulder.forEach((point, corner) => (cage.points[point] = armhole[corner]));
  growArm(cage, shoulder, gender);
  growLeg(cage, [...loops.at(-1)!, ...cage.add(crotch)], gender, feet);
  cage.mirror();
  return cage;
}

function halfSlice(slice: TorsoSlice): Vec3[] {
  const [zFront, zSide, zBack, halfWidth, yFront, ySide, yBack, frontCorner, backCorner] = slice;
  return Array.from({ length: 9 }, (_, column) => {
    const angle = (column * Math.PI) / 8;
    const forward = column === 4 ? 0 : Math.cos(angle);
    const [y, z, corner] = forward > 0 ? [yFront, zFront, frontCorner] : [yBack, zBack, backCorner];
    const squared = (value: number): number => Math.abs(value) ** corner * swell(16);
    return [
      column % 8 === 0 ? 0 : halfWidth * squared(Math.sin(angle)),
      mix(ySide, y, squared(forward)),
      mix(zSide, z, forward * forward),
    ];
  });
}
