import type { ShapeKey } from '../assemble/to-chunk.js';
import type { Gender } from '../catalogue-types.js';
import type { Vec3 } from '../geometry/vector.js';
import { bell, ramp, scale } from '../geometry/vector.js';
import { EYE_X, FACES } from './face.js';
import { eyeLevel } from './skull.js';

/** How far a shape carries a point on V's right, whose z is measured from eye level. */
type Shape = (at: Vec3, gender: Gender) => Vec3;

/** 1 at a place on the face, fading across and up by `size`, and to nothing behind the face. */
const near = ([x, y, z]: Vec3, place: readonly number[], size: readonly number[]): number =>
  bell(x - place[0], size[0]) * bell(z - place[1], size[1]) * ramp(0.01, 0.04, y);

const onEye = (at: Vec3): number => near(at, [EYE_X, 0], [0.021, 0.014]) * ramp(0, 0.012, at[0]);
const onMouth = (at: Vec3, gender: Gender): number =>
  near(at, [0, FACES[gender].mouthZ], [0.034, 0.013]);
/** The jaw's shapes end above the neck, which meets the body. */
const onJaw = ([, y, z]: Vec3): number =>
  ramp(-0.045, -0.095, z) * ramp(-0.126, -0.11, z) * ramp(-0.035, 0.005, y);
/** The rim of the ear, above the lobe that a piercing hangs from. */
const onEar = ([x, y, z]: Vec3, gender: Gender): number => {
  const skull = gender === 'female' ? 0.069 : 0.073;
  return (
    ramp(skull, skull + 0.008, x) *
    bell(y + 0.034, 0.03) *
    ramp(-0.03, 0.01, z) *
    ramp(0.03, 0.018, z)
  );
};

/** Two shapes for each of the creator's regions, in the order of the game's region digits. */
const SHAPES = {
  // Wide open; narrow and slanted.
  eyes: [
    (at) => scale([(at[0] - EYE_X) * 0.12, 0, at[2] * 0.5], onEye(at)),
    (at) => scale([0, 0, (at[0] - EYE_X) * 0.22 - at[2] * 0.3], onEye(at)),
  ],
  // A high bridge; a turned-up tip.
  nose: [
    (at) => scale([0, 0.008, 0], near(at, [0, -0.018], [0.009, 0.016])),
    (at) => scale([0, 0.004, 0.0055], near(at, [0, -0.036], [0.009, 0.011])),
  ],
  // Full lips; wide, thin ones.
  mouth: [
    (at, gender) => scale([0, 0.003, (at[2] - FACES[gender].mouthZ) * 0.5], onMouth(at, gender)),
    (at, gender) =>
      scale([at[0] * 0.3, -0.001, (FACES[gender].mouthZ - at[2]) * 0.3], onMouth(at, gender)),
  ],
  // Square; pointed.
  jaw: [
    (at) => scale([at[0] * 0.2, 0.001, 0], onJaw(at)),
    (at) =>
      scale([at[0] * -0.13, 0.004 * bell(at[0], 0.025), -0.004 * bell(at[0], 0.025)], onJaw(at)),
  ],
  // Standing out; pointed.
  ear: [
    (at, gender) => scale([0.008, 0.003, 0], onEar(at, gender)),
    (at, gender) => scale([0.003, -0.007, 0.014], onEar(at, gender) * ramp(-0.012, 0.012, at[2])),
  ],
} satisfies Record<string, readonly Shape[]>;

/** The head's shape keys. As in the game, `h021` is the second shape of the first region. */
export const faceKeys = (gender: Gender): ShapeKey[] =>
  Object.entries(SHAPES).flatMap(([region, shapes], digit) =>
    shapes.map((shape: Shape, index): ShapeKey => ({
      name: `h0${index + 1}${digit + 1}`,
      region,
      shift: ({ at: [x, y, z] }) => {
        const [out, forward, up] = shape([Math.abs(x), y, z - eyeLevel(gender)], gender);
        return [Math.sign(x) * out, forward, up];
      },
    })),
  );
