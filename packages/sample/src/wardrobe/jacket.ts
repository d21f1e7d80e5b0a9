import type { Gender } from '../catalogue-types.js';
import type { Field } from '../geometry/cut.js';
import { band, bevel, cut, hem, lining, patch, thread } from '../geometry/cut.js';
import { loft, spline, steps, stud } from '../geometry/loft.js';
import { noise } from '../geometry/noise.js';
import type { Surface } from '../geometry/surface.js';
import { bothSides, join, openEdges, raised } from '../geometry/surface.js';
import type { Vec3 } from '../geometry/vector.js';
import { add, bell, mirror, mix, move, normalize, ramp } from '../geometry/vector.js';
import {
  behind,
  blank,
  fixedTo,
  fromCentre,
  height,
  inFront,
  measures,
  nearest,
  ridges,
  TRUNK,
} from './blank.js';

/** An open biker's jacket: leather, trim, metal and seams. */
export function jacket(gender: Gender): Surface[] {
  const { onArm, pastShoulder, pastWrist, pastNeckline, pastArmhole, armpitZ, waistZ } =
    measures(gender);
  const hemZ = waistZ + (gender === 'female' ? 0.005 : -0.02);
  const aboveHem: Field = (at) => (onArm(at) > 0.5 ? 0.1 : at[2] - hemZ);
  const beforeCuff: Field = (at) => (onArm(at) > 0.5 ? -0.018 - pastWrist(at) : 0.1);
  const belowCollar: Field = (at) => pastNeckline(at) - 0.014;
  const pastOpening: Field = (at) =>
    fromCentre(at) -
    (0.04 + 0.016 * ramp(1.3, 1.05, at[2]) + 0.022 * ramp(1.33, 1.5, at[2])) *
      ramp(-0.075, -0.045, at[1]) +
    ramp(-0.05, -0.08, at[1]) * 0.02;
  const shell = cut(leather(gender), aboveHem, beforeCuff, belowCollar, pastOpening);
  const within =
    (depth: number, edge: Field): Field =>
    (at) =>
      depth - edge(at);
  const onTrunk: Field = (at) =>
    at[2] > armpitZ - 0.02 ? -pastArmhole(at) : 0.01 - 0.02 * onArm(at);
  const front = cut(shell, onTrunk, inFront);

  const lapelZ = armpitZ - 0.1;
  const lapelPoint = armpitZ + 0.062;
  const lapelWidth = gender === 'female' ? 0.052 : 0.07;
  const flatLapels = cut(
    front,
    (at) => (lapelWidth * (at[2] - lapelZ)) / (lapelPoint - lapelZ) - pastOpening(at),
    (at) => lapelPoint + 0.55 * (lapelWidth - pastOpening(at)) - at[2],
  );
  const lapels = {
    ...flatLapels,
    vertices: flatLapels.vertices.map((vertex) =>
      raised(vertex, 0.003 + 0.09 * pastOpening(vertex.at)),
    ),
  };

  const pocketX = gender === 'female' ? 0.088 : 0.108;
  const pocket: Field = (at) => fromCentre(at) - pocketX + 0.2 * (at[2] - hemZ - 0.1);
  const pocketSpan = (margin: number): Field[] =>
    band(height, hemZ + 0.06 - margin, hemZ + 0.15 + margin);
  const snap = (near: Vec3, on: Surface): Surface => {
    const cloth = nearest(on, near);
    return bothSides(
      fixedTo(cloth, stud(move(cloth.at, cloth.normal, 0.002), cloth.normal, 0.0052, 0.0022)),
    );
  };
  const topOfArm: Field = (at) => at[2] - armpitZ - 0.098 + pastShoulder(at) * 0.72;
  const shoulderCaps = cut(shell, pastArmhole, topOfArm, within(0.11, pastShoulder));
  return [
    join(
      hem(shell, 0.004),
      lining(shell, 0.003, (at) =>
        Math.max(0.035 - belowCollar(at), 0.04 - beforeCuff(at), 0.025 - aboveHem(at)),
      ),
    ),
    join(
      bevel(lapels, 0.005),
      collar(shell, belowCollar),
      patch(shell, 0.0022, within(0.038, aboveHem)),
      patch(shell, 0.0022, within(0.034, beforeCuff)),
      patch(front, 0.0012, ...pocketSpan(0.006), ...band(pocket, -0.007, 0.007)),
      ...steps(4).map((t) =>
        patch(shoulderCaps, 0.002, ...band(pastShoulder, 0.044 + t * 0.048, 0.056 + t * 0.048)),
      ),
    ),
    join(
      patch(front, 0.003, within(0.0045, pastOpening), within(lapelZ, height)),
      patch(front, 0.0024, ...pocketSpan(0), ...band(pocket, -0.002, 0.002)),
      snap([0.085, 0.07, hemZ + 0.018], front),
      snap([0.047 + lapelWidth * 0.72, 0.06, lapelPoint - 0.008], lapels),
    ),
    join(
      thread(shell, 0.0016, pastArmhole, (at) => at[2] - armpitZ + 0.03),
      thread(
        shell,
        0.0022,
        (at) => at[2] - armpitZ - 0.03 - 0.12 * fromCentre(at),
        behind,
        onTrunk,
      ),
      thread(
        shell,
        0.0022,
        (at) => fromCentre(at) - 0.06 - 0.5 * (at[2] - hemZ - 0.06) ** 2,
        behind,
        onTrunk,
        within(armpitZ + 0.042, height),
      ),
    ),
  ];
}

function leather(gender: Gender): Surface {
  const { onArm, pastShoulder, pastWrist, fromElbow, armpitZ, waistZ } = measures(gender);
  return blank(gender, {
    regions: [...TRUNK, 'arm'],
    floor: 0.009,
    tension: 36,
    ease: (at) => {
      const trunk =
        mix(0.0155, 0.0235, ramp(armpitZ, waistZ + 0.08, at[2])) -
        0.004 * bell(at[2] - waistZ - 0.15, 0.07) * ramp(-0.04, -0.1, at[1]);
      return mix(trunk, 0.0135 + 0.003 * bell(pastShoulder(at), 0.05), onArm(at));
    },
    folds: (at) => {
      const wobble = 2.4 * noise(at[0] + at[2], at[1] - at[2] * 0.5, 17);
      const atElbow =
        bell(fromElbow(at), 0.085) * ridges((pastShoulder(at) + pastWrist(at)) / 0.075 + wobble);
      const atCuff = bell(pastWrist(at) + 0.095, 0.035) * ridges(pastWrist(at) / 0.045 + wobble);
      const atWaist = bell(at[2] - waistZ - 0.08, 0.04) * ridges(at[2] / 0.06 + wobble * 0.7);
      return mix(0.0032 * atWaist, 0.0065 * atElbow + 0.0042 * atCuff, onArm(at));
    },
  });
}

/** Across the collar, from inside the neckline, over the roll and down: outward and up. */
const COLLAR_PROFILE = [
  [0.001, -0.012],
  [-0.006, 0.012],
  [-0.005, 0.025],
  [0, 0.029],
  [0.006, 0.024],
  [0.016, 0.011],
  [0.026, -0.001],
  [0.022, -0.007],
];

function collar(shell: Surface, belowCollar: Field): Surface {
  const bearing = ([x, y]: Vec3): number => Math.atan2(x, -0.05 - y);
  const neckline = openEdges(shell.faces)
    .map(({ from }) => shell.vertices[from].at)
    .filter((at) => at[0] > 0.002 && Math.abs(belowCollar(at)) < 0.002)
    .toSorted((a, b) => bearing(a) - bearing(b));
  const right = steps(5).map((t) => neckline[Math.round(mix(0.1, 1, t) * (neckline.length - 1))]);
  const path = spline([...right.toReversed().map(mirror), ...right], 33);
  const rows = path.map((point, index) => {
    const outward = normalize([point[0], point[1] + 0.055, 0]);
    const stand = mix(0.25, 1, ramp(16, 7, Math.abs(index - 16)));
    // Over the shoulder the collar lies on the cloth; at the nape and the front it hangs down it.
    const fall = 0.016 * Math.abs(outward[1]);
    const spread = 1 - 0.3 * Math.max(0, -outward[1]);
    return COLLAR_PROFILE.map(([out, up]) =>
      add(move(point, outward, out > 0 ? out * spread : out), [
        0,
        0,
        up * stand - Math.max(0, out / 0.024) * fall,
      ]),
    );
  });
  return loft(rows);
}
