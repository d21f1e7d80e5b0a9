import type { MeshChunk } from '@v/formats';

export type MisplacementCause = 'too-large' | 'too-small' | 'z-up' | 'backwards';

/** Why a garment is not on the body. */
export interface Misplacement {
  readonly cause: MisplacementCause;
  /** What was seen and how to mend it, to follow the garment's name in a sentence. */
  readonly reason: string;
}

type Vertices = Pick<MeshChunk, 'positions' | 'normals'>;
type Turn = (x: number, y: number, z: number) => readonly [number, number, number];

const GARMENT_SAMPLES = 96;
const BODY_SAMPLES = 1200;
/** Metres. Skin is taken as flat within this distance of a sample. */
const SAMPLE_RADIUS = 0.025;
/** Metres. Cloth further from the skin than this is simply off the body. */
const OFF_BODY = 0.15;
/** Cloth often hangs loose, and is seldom inside the body, so depth counts for more. */
const INSIDE_WEIGHT = 3;
/** A turn explains a garment only if it halves the misfit, and gains this much, in metres. */
const LEAST_GAIN = 0.008;
/** Metres. No garment on V reaches this far from her feet, and every one reaches further than `NEAR`. */
const FAR = 4;
const NEAR = 0.03;
/** Metres. A garment that is turned rightly lies at least this close. */
const WORN = 0.06;

const Z_UP = 'lies on its back or face, as a file exported with Z up does. Export it with +Y up';
const TURNS: readonly (Misplacement & { readonly turn: Turn })[] = [
  {
    cause: 'backwards',
    reason: 'faces the other way than the body. Turn it 180° about the vertical axis',
    turn: (x, y, z) => [-x, -y, z],
  },
  { cause: 'z-up', reason: Z_UP, turn: (x, y, z) => [x, z, -y] },
  { cause: 'z-up', reason: Z_UP, turn: (x, y, z) => [x, -z, y] },
  { cause: 'z-up', reason: Z_UP, turn: (x, y, z) => [-x, -z, -y] },
];

/** About `count` vertices spread over the chunks, each as its position and then its normal. */
function sampleVertices(chunks: readonly Vertices[], count: number): Float32Array {
  const total = chunks.reduce((sum, { positions }) => sum + positions.length / 3, 0);
  const step = Math.max(1, total / count);
  const samples: number[] = [];
  for (const { positions, normals } of chunks) {
    for (let vertex = 0; vertex < positions.length / 3; vertex += step) {
      const at = 3 * Math.floor(vertex);
      samples.push(...positions.subarray(at, at + 3), ...normals.subarray(at, at + 3));
    }
  }
  return Float32Array.from(samples);
}

/** The greatest distance of a sample from the origin, where V stands. */
function reachOf(samples: Float32Array): number {
  let reach = 0;
  for (let at = 0; at < samples.length; at += 6)
    reach = Math.max(reach, Math.hypot(samples[at], samples[at + 1], samples[at + 2]));
  return reach;
}

function distanceToSkin([x, y, z]: readonly number[], skin: Float32Array): number {
  let nearest = 0;
  let least = Infinity;
  for (let at = 0; at < skin.length; at += 6) {
    const squared = (x - skin[at]) ** 2 + (y - skin[at + 1]) ** 2 + (z - skin[at + 2]) ** 2;
    if (squared >= least) continue;
    least = squared;
    nearest = at;
  }
  const [px, py, pz, nx, ny, nz] = skin.subarray(nearest, nearest + 6);
  const height = (x - px) * nx + (y - py) * ny + (z - pz) * nz;
  const aside = Math.max(0, Math.sqrt(Math.max(0, least - height ** 2)) - SAMPLE_RADIUS);
  return Math.min(OFF_BODY, Math.hypot(height < 0 ? INSIDE_WEIGHT * height : height, aside));
}

/** The mean distance of the turned cloth from the skin. */
function misfit(cloth: Float32Array, skin: Float32Array, turn: Turn): number {
  let sum = 0;
  for (let at = 0; at < cloth.length; at += 6)
    sum += distanceToSkin(turn(cloth[at], cloth[at + 1], cloth[at + 2]), skin);
  return sum / (cloth.length / 6);
}

/**
 * Finds the slips of an export that keep a garment off its body: other units, Z up, or the back to
 * the front. Both are in game space. Undefined for a garment that merely fits badly.
 */
export function findMisplacement(
  garment: readonly Vertices[],
  body: readonly Vertices[],
): Misplacement | undefined {
  const cloth = sampleVertices(garment, GARMENT_SAMPLES);
  const skin = sampleVertices(body, BODY_SAMPLES);
  if (cloth.length === 0) return undefined;
  const reach = reachOf(cloth);
  if (reach > FAR) {
    const reason = `reaches ${reach.toFixed(0)} m from the origin, so it is probably in centimetres or millimetres. Export it in metres`;
    return { cause: 'too-large', reason };
  }
  if (skin.length === 0) return undefined;
  const bodyReach = reachOf(skin);
  if (reach < NEAR || bodyReach > FAR) {
    const reason = `is ${(bodyReach / reach).toFixed(0)} times smaller than the body, so their units differ. Export both in metres`;
    return { cause: 'too-small', reason };
  }

  const asItIs = misfit(cloth, skin, (x, y, z) => [x, y, z]);
  let best = Math.min(asItIs / 2, asItIs - LEAST_GAIN, WORN);
  let found: Misplacement | undefined;
  for (const { turn, ...misplacement } of best > 0 ? TURNS : []) {
    const turned = misfit(cloth, skin, turn);
    if (turned < best) [best, found] = [turned, misplacement];
  }
  return found;
}
