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

/** Where a point is, seen from the nearest skin: how far over it, and how far past its edge. */
interface Offset {
  readonly height: number;
  readonly aside: number;
}

const GARMENT_SAMPLES = 128;
const BODY_SAMPLES = 1200;

// Lengths are in metres.
/** Skin is taken as flat within this distance of a sample. */
const SAMPLE_RADIUS = 0.025;
/** Cloth further from the skin than this is simply off the body. */
const OFF_BODY = 0.1;
/** No garment on V reaches this far from her feet, and every one reaches further than `NEAR`. */
const FAR = 4;
const NEAR = 0.03;
/** A turn explains a garment if it leaves this share of its misfit at most, and gains `LEAST_GAIN`. */
const LEFT_OVER = 0.65;
const LEAST_GAIN = 0.008;

const AS_IT_IS: Turn = (x, y, z) => [x, y, z];
const UPRIGHT: readonly Turn[] = [
  (x, y, z) => [x, z, -y],
  (x, y, z) => [x, -z, y],
  (x, y, z) => [-x, -z, -y],
  (x, y, z) => [-x, z, y],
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

function offsetFrom(skin: Float32Array, [x, y, z]: readonly number[]): Offset {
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
  return {
    height,
    aside: Math.max(0, Math.sqrt(Math.max(0, least - height ** 2)) - SAMPLE_RADIUS),
  };
}

const offsetsOf = (cloth: Float32Array, skin: Float32Array, turn: Turn): Offset[] =>
  Array.from({ length: cloth.length / 6 }, (_, at) =>
    offsetFrom(skin, turn(cloth[6 * at], cloth[6 * at + 1], cloth[6 * at + 2])),
  );

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const explains = (before: number, after: number): boolean =>
  after < LEFT_OVER * before && after < before - LEAST_GAIN;

const distanceOf = (offsets: readonly Offset[]): number =>
  mean(offsets.map(({ height, aside }) => Math.min(OFF_BODY, Math.hypot(height, aside))));

/**
 * A garment of the wrong size is evenly inside or outside the skin. One that is backwards is deep
 * inside on one side and far out on the other. Sleeves with no arm in them are left out.
 */
function isBackwards(asItIs: readonly Offset[], turned: readonly Offset[]): boolean {
  const isOverSkin = ({ height, aside }: Offset): boolean =>
    aside < SAMPLE_RADIUS && Math.abs(height) < OFF_BODY;
  const counted = [...asItIs.keys()].filter(
    (at) => isOverSkin(asItIs[at]) || isOverSkin(turned[at]),
  );
  const unevenness = (offsets: readonly Offset[]): number => {
    const middle = mean(counted.map((at) => offsets[at].height));
    return mean(counted.map((at) => Math.abs(offsets[at].height - middle)));
  };
  return counted.length > asItIs.length / 4 && explains(unevenness(asItIs), unevenness(turned));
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

  const turned = (turn: Turn): Offset[] => offsetsOf(cloth, skin, turn);
  const asItIs = turned(AS_IT_IS);
  // It may have been turned about the origin, or about its own middle.
  const depths = cloth.filter((_, at) => at % 6 === 1);
  const axes = [0, (Math.min(...depths) + Math.max(...depths)) / 2];
  const reversed = axes.map((axis) => turned((x, y, z) => [-x, 2 * axis - y, z]));
  const stoodUp = Math.min(...UPRIGHT.map(turned).map(distanceOf));
  if (explains(distanceOf(asItIs), stoodUp) && reversed.every((one) => stoodUp < distanceOf(one))) {
    const reason =
      'lies on its back or face, as a file exported with Z up does. Export it with +Y up';
    return { cause: 'z-up', reason };
  }
  if (reversed.some((one) => isBackwards(asItIs, one))) {
    const reason = 'faces the other way than the body. Turn it 180° about the vertical axis';
    return { cause: 'backwards', reason };
  }
  return undefined;
}
