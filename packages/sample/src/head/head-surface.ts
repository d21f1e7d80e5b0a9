import type { Gender } from '../catalogue-types.js';
import { cut } from '../geometry/cut.js';
import { angles, curve, loft, steps } from '../geometry/loft.js';
import type { Face, Surface } from '../geometry/surface.js';
import { bothSides, join, reshape, UV_METRES } from '../geometry/surface.js';
import type { Vec2, Vec3 } from '../geometry/vector.js';
import { add, between, degrees, mirror, mix, move, ramp, subtract } from '../geometry/vector.js';
import { EYE_X, faceY, lids, lidY } from './face.js';
import { eyeLevel, headCentre, heading, onSkull } from './skull.js';

const COLUMNS = 96;
const NECK_ROWS = 12;
const NECK_TOP = -47;
/** Degrees above the head's centre for each further row; rows crowd over the face. */
const ELEVATION = curve([0, NECK_TOP], [0.11, -36], [0.47, -6], [0.75, 18], [0.86, 42], [1, 89.7]);
const HEAD_ROWS = 60;

/** The part of the face that the head's texture shows; the other side mirrors it. */
export const FACE_CHART = { width: 0.08, bottom: -0.11, top: 0.05 };

/** Grows neck and head from the body's open neck, whose vertices they share. */
export function withHead(gender: Gender, body: Surface, opening: readonly number[]): Surface {
  const points = opening.map((index) => body.vertices[index].at);
  const front = points.findIndex(([x, y]) => Math.abs(x) < 1e-6 && y > -0.05);
  // The opening runs as the body's faces do: from the throat towards V's right.
  const seam = [...opening.slice(front), ...opening.slice(0, front)];
  const seamAt = (place: number): Vec3 => {
    const at = (step: number): Vec3 => body.vertices[seam[step % seam.length]].at;
    return between(at(Math.floor(place)), at(Math.floor(place) + 1), place % 1);
  };
  const half = steps(COLUMNS / 2 + 1).map((t) =>
    meridian(gender, seamAt((t * seam.length) / 2), t),
  );
  const columns = [
    ...half,
    ...half
      .slice(1, -1)
      .toReversed()
      .map((column) => column.map(mirror)),
  ];
  const head = loft(half[0].map((_, row) => columns.map((column) => column[row])).toReversed(), {
    closed: true,
  });

  const whole = join(body, head);
  const lowest = whole.vertices.length - COLUMNS;
  const above = (step: number): number => Math.ceil((step * COLUMNS) / seam.length);
  const collar = seam.map((vertex, step) => {
    const top = Array.from(
      { length: above(step + 1) - above(step) + 1 },
      (_, n) => lowest + ((above(step) + n) % COLUMNS),
    );
    return [vertex, ...top, seam[(step + 1) % seam.length]];
  });
  const crown = columns.map((_, column) => body.vertices.length + COLUMNS - 1 - column);
  const faces = [
    ...whole.faces.slice(body.faces.length).map((face) => face.corners),
    ...collar,
    crown,
  ].map((corners): Face => ({
    corners,
    uvs: headUvs(
      gender,
      corners.map((c) => whole.vertices[c].at),
    ),
    region: 'head',
  }));
  return reshape(
    { vertices: whole.vertices, faces: [...body.faces, ...faces] },
    (vertex) => vertex.at,
  );
}

/** The points from just above the seam to the crown, a share `around` of the way to the nape. */
function meridian(gender: Gender, seam: Vec3, around: number): Vec3[] {
  const base: Vec3 = [0, -0.057, seam[2]];
  const seamBearing = Math.atan2(Math.abs(seam[0]), seam[1] - base[1]);
  const bearing = Math.PI * around * (0.36 + 0.64 * around ** 2.4);
  const misfit = subtract(seam, onSkull(gender, heading(seamBearing, 0), base));
  const neck = steps(NECK_ROWS + 1)
    .slice(1, -1)
    .map((t) => {
      const direction = heading(mix(seamBearing, bearing, ramp(0, 1, t)), degrees(NECK_TOP * t));
      // At the nape the rays start lower, or the rows would rise past the skull's first and fold.
      const rise = mix(t, Math.tan(degrees(NECK_TOP * t)) / Math.tan(degrees(NECK_TOP)), around);
      return move(
        onSkull(gender, direction, between(base, headCentre(gender), rise)),
        misfit,
        (1 - t) ** 3,
      );
    });
  const skull = steps(HEAD_ROWS).map((t) =>
    onSkull(gender, heading(bearing, degrees(ELEVATION(t)))),
  );
  const level = eyeLevel(gender);
  return [...neck, ...skull].map(([x, y, z]): Vec3 =>
    y > 0.01
      ? [x, mix(y, faceY(gender, Math.abs(x), y, z - level), ramp(0.01, 0.035, y)), z]
      : [x, y, z],
  );
}

function headUvs(gender: Gender, corners: readonly Vec3[]): Vec2[] {
  const { width, bottom, top } = FACE_CHART;
  const heights = corners.map((corner) => (corner[2] - eyeLevel(gender) - bottom) / (top - bottom));
  const isFace = corners.every(
    ([, y], corner) => y > 0.01 && heights[corner] > 0 && heights[corner] < 1,
  );
  // The rest of the head is plain, and takes a blank corner of the texture.
  return corners.map(([x, y, z], corner) =>
    isFace
      ? [0.01 + Math.abs(x) / width, heights[corner]]
      : [0.85 + (Math.abs(x) - y) / UV_METRES / 4, 0.1 + (z - 1.5) / UV_METRES],
  );
}

/** Opens the eyelids and adds the ears. */
export function finishHead(gender: Gender, head: Surface): Surface {
  const level = eyeLevel(gender);
  const opened = cut(head, ([x, y, z]) => {
    const [lower, upper] = lids(gender, Math.abs(x));
    return y < 0.02 ? 1 : Math.max(lower - (z - level), z - level - upper);
  });
  return join(opened, bothSides(ear(gender)));
}

/** Rings from the skull, round the rim and into the bowl: their size, and how far they stand out. */
const EAR_RINGS = [
  [0.6, -0.6],
  [0.78, 0.25],
  [0.98, 0.6],
  [1, 0.85],
  [0.92, 1],
  [0.82, 0.9],
  [0.76, 0.62],
  [0.64, 0.66],
  [0.54, 0.74],
  [0.42, 0.45],
  [0.28, 0.12],
  [0.01, 0.05],
];

export const earCentre = (gender: Gender): Vec3 =>
  onSkull(gender, heading(Math.PI / 2, 0), [0, -0.028, eyeLevel(gender) - 0.017]);

function ear(gender: Gender): Surface {
  const size = gender === 'female' ? 1 : 1.1;
  const centre = earCentre(gender);
  const rows = EAR_RINGS.map(([girth, height], ring) =>
    angles(20).map((angle) => {
      const inward = ring > 3 ? 1 - girth : 0;
      const up = Math.cos(angle) * girth - inward * 0.2;
      const back = Math.sin(angle) * girth * (0.86 + 0.22 * Math.cos(angle)) - inward * 0.3;
      const out = height * (0.0085 + 0.0062 * back) + up * 0.0035;
      return add(centre, [out, -(back * 0.0165 + up * 0.005) * size, up * 0.027 * size]);
    }),
  );
  return loft(rows, {
    closed: true,
    uv: (across, along) => [0.8 + across * 0.1, 0.1 + along * 0.05],
  });
}

/** The iris takes this much of the texture's width, as the game's eye shader expects. */
export const IRIS_UV_RADIUS = 0.165;
const IRIS_RADIUS = 0.0063;

export function eyeballs(gender: Gender): Surface {
  const [width, height] = [0.036, 0.02];
  const rows = steps(9).map((down) =>
    steps(15).map((across): Vec3 => {
      const [x, z] = [EYE_X + (across - 0.5) * width, (0.5 - down) * height];
      const sunk = 0.0009 + 0.006 * ramp(0.72, 1.3, Math.hypot(across - 0.5, down - 0.5) * 2);
      return [x, lidY(x, z) - sunk, eyeLevel(gender) + z];
    }),
  );
  const perMetre = IRIS_UV_RADIUS / IRIS_RADIUS;
  const uv = (across: number, down: number): Vec2 => [
    0.5 + ((across - 0.5) * width + 0.0004) * perMetre * 0.98,
    0.5 + ((down - 0.5) * height + 0.0016) * perMetre,
  ];
  return bothSides(loft(rows, { uv }));
}
