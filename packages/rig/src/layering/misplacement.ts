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
  /** The y of that skin's normal: how the height changes as the point moves forward. */
  readonly slope: number;
}

const SLIDE_STEPS = 3;
const GARMENT_SAMPLES = 128;
const BODY_SAMPLES = 1200;

// Lengths are in metres.
/** A garment that would slide less than this is where it lies best. */
const SETTLED = 0.001;
/** Skin is taken as flat within this distance of a sample. */
const SAMPLE_RADIUS = 0.025;
/** Cloth further from the skin than this is simply off the body. */
const OFF_BODY = 0.1;
/** Cloth that is this close to the skin on average is upright. */
const ON_BODY = 0.045;
/** No garment on V reaches this far from her feet, and every one reaches further than `NEAR`. */
const FAR = 4;
const NEAR = 0.03;
/** A turn explains a garment if it leaves this share of its misfit at most, and gains this much. */
const TURN = { leftOver: 0.65, gain: 0.008 };
/** Against the garment's best place unturned, a turn has only the front's shape to gain by. */
const SLID_TURN = { leftOver: 0.85, gain: 0.002 };

const AS_IT_IS: Turn = (x, y, z) => [x, y, z];
const BACKWARDS: Turn = (x, y, z) => [-x, -y, z];
const UPRIGHT: readonly Turn[] = [
  (x, y, z) => [x, z, -y],
  (x, y, z) => [x, -z, y],
  (x, y, z) => [-x, -z, -y],
  (x, y, z) => [-x, z, y],
];

interface Sample {
  readonly chunk: Vertices;
  readonly at: number;
  readonly z: number;
}

const lowestFirst = (a: Sample, b: Sample): number => a.z - b.z;

/** About `count` vertices spread over the chunks, lowest first, each as its position and normal. */
function sampleVertices(chunks: readonly Vertices[], count: number): Float32Array {
  const total = chunks.reduce((sum, { positions }) => sum + positions.length / 3, 0);
  const step = Math.max(1, total / count);
  const samples: Sample[] = [];
  for (const chunk of chunks) {
    for (let vertex = 0; vertex < chunk.positions.length / 3; vertex += step) {
      const at = 3 * Math.floor(vertex);
      samples.push({ chunk, at, z: chunk.positions[at + 2] });
    }
  }
  const sorted = new Float32Array(6 * samples.length);
  for (const [place, { chunk, at }] of samples.sort(lowestFirst).entries()) {
    for (let axis = 0; axis < 3; axis++) {
      sorted[6 * place + axis] = chunk.positions[at + axis];
      sorted[6 * place + 3 + axis] = chunk.normals[at + axis];
    }
  }
  return sorted;
}

/** The greatest distance of a sample from the origin, where V stands. */
function reachOf(samples: Float32Array): number {
  let reach = 0;
  for (let at = 0; at < samples.length; at += 6)
    reach = Math.max(reach, samples[at] ** 2 + samples[at + 1] ** 2 + samples[at + 2] ** 2);
  return Math.sqrt(reach);
}

/** Where the sample nearest to a point starts. It looks up and down from the point's own level. */
function nearestTo(skin: Float32Array, x: number, y: number, z: number): number {
  let level = 0;
  for (let end = skin.length / 6; level < end;) {
    const middle = (level + end) >> 1;
    if (skin[6 * middle + 2] < z) level = middle + 1;
    else end = middle;
  }
  let nearest = 0;
  let least = Infinity;
  for (let step = -6; step <= 6; step += 12) {
    for (let at = 6 * level + Math.min(step, 0); at >= 0 && at < skin.length; at += step) {
      const rise = (z - skin[at + 2]) ** 2;
      if (rise >= least) break;
      const squared = (x - skin[at]) ** 2 + (y - skin[at + 1]) ** 2 + rise;
      if (squared >= least) continue;
      least = squared;
      nearest = at;
    }
  }
  return nearest;
}

function offsetFrom(skin: Float32Array, x: number, y: number, z: number): Offset {
  const at = nearestTo(skin, x, y, z);
  const dx = x - skin[at];
  const dy = y - skin[at + 1];
  const dz = z - skin[at + 2];
  const height = dx * skin[at + 3] + dy * skin[at + 4] + dz * skin[at + 5];
  return {
    height,
    slope: skin[at + 4],
    aside: Math.max(
      0,
      Math.sqrt(Math.max(0, dx * dx + dy * dy + dz * dz - height ** 2)) - SAMPLE_RADIUS,
    ),
  };
}

/** The offsets of turned cloth, moved forward by `shift`. */
function offsetsOf(cloth: Float32Array, skin: Float32Array, turn: Turn, shift = 0): Offset[] {
  const offsets: Offset[] = [];
  for (let at = 0; at < cloth.length; at += 6) {
    const point = turn(cloth[at], cloth[at + 1], cloth[at + 2]);
    offsets.push(offsetFrom(skin, point[0], point[1] + shift, point[2]));
  }
  return offsets;
}

const explains = (before: number, after: number, { leftOver, gain } = TURN): boolean =>
  after < leftOver * before && after < before - gain;

function distanceOf(offsets: readonly Offset[]): number {
  let sum = 0;
  for (const { height, aside } of offsets) sum += Math.min(OFF_BODY, Math.hypot(height, aside));
  return sum / offsets.length;
}

function meanHeightOf(offsets: readonly Offset[]): number {
  let sum = 0;
  for (const { height } of offsets) sum += height;
  return sum / offsets.length;
}

/** The mean deviation of the heights. */
function spreadOf(offsets: readonly Offset[]): number {
  const middle = meanHeightOf(offsets);
  let sum = 0;
  for (const { height } of offsets) sum += Math.abs(height - middle);
  return sum / offsets.length;
}

/** Halfway between the furthest samples forward and back. */
function middleOf(samples: Float32Array): number {
  let [least, most] = [Infinity, -Infinity];
  for (let at = 1; at < samples.length; at += 6) {
    least = Math.min(least, samples[at]);
    most = Math.max(most, samples[at]);
  }
  return (least + most) / 2;
}

/** Sleeves with no arm in them say nothing. */
const isOverSkin = ({ height, aside }: Offset): boolean =>
  aside < SAMPLE_RADIUS && Math.abs(height) < OFF_BODY;

/** The offsets of turned cloth, once it is slid forward or back to lie most evenly on the skin. */
function slid(cloth: Float32Array, skin: Float32Array, turn: Turn, from = 0): Offset[] {
  for (let step = 0, shift = from; ; step++) {
    const offsets = offsetsOf(cloth, skin, turn, shift);
    const over = offsets.filter(isOverSkin);
    if (step === SLIDE_STEPS || over.length === 0) return offsets;
    const middle = meanHeightOf(over);
    // A Gauss–Newton step on the heights' variance, damped for skin that faces neither way.
    let [pull, stiffness] = [0, 0];
    for (const { height, slope } of over) {
      pull += (height - middle) * slope;
      stiffness += slope * slope + 0.01;
    }
    const slide = pull / stiffness;
    if (Math.abs(slide) < SETTLED) return offsets;
    shift -= slide;
  }
}

/**
 * How unevenly two placings of a garment lie on the skin. One of the wrong size is evenly inside or
 * outside it. One that is backwards is deep inside in some places and far out in others.
 */
function unevenness(first: readonly Offset[], second: readonly Offset[]): [number, number] {
  const counted: [Offset[], Offset[]] = [[], []];
  for (let at = 0; at < first.length; at++) {
    if (!isOverSkin(first[at]) && !isOverSkin(second[at])) continue;
    counted[0].push(first[at]);
    counted[1].push(second[at]);
  }
  if (counted[0].length <= first.length / 4) return [0, 0];
  return [spreadOf(counted[0]), spreadOf(counted[1])];
}

/**
 * Gives a test for the slips of an export that keep a garment off this body: other units, Z up, or
 * the back to the front. Both are in game space. It finds none in a garment that merely fits badly.
 */
export function misplacementOn(
  body: readonly Vertices[],
): (garment: readonly Vertices[]) => Misplacement | undefined {
  let skin: Float32Array | undefined;
  return (garment) =>
    findMisplacement(
      sampleVertices(garment, GARMENT_SAMPLES),
      (skin ??= sampleVertices(body, BODY_SAMPLES)),
    );
}

function findMisplacement(cloth: Float32Array, skin: Float32Array): Misplacement | undefined {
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
  // It may have been turned about the origin, or about any middle of its own.
  const reversed = [turned(BACKWARDS), slid(cloth, skin, BACKWARDS, 2 * middleOf(cloth))];
  const distance = distanceOf(asItIs);
  const stoodUp = distance < ON_BODY ? distance : Math.min(...UPRIGHT.map(turned).map(distanceOf));
  if (explains(distance, stoodUp) && reversed.every((one) => stoodUp < distanceOf(one))) {
    const reason =
      'lies on its back or face, as a file exported with Z up does. Export it with +Y up';
    return { cause: 'z-up', reason };
  }
  const [before, aboutOrigin] = unevenness(asItIs, reversed[0]);
  const [unslid, aboutMiddle] = unevenness(asItIs, reversed[1]);
  // Sliding the garment as it is only makes it more even, so most need not be slid.
  const isBackwardsAndSlid = (): boolean => {
    const [atBest, whenTurned] = unevenness(slid(cloth, skin, AS_IT_IS), reversed[1]);
    return explains(atBest, whenTurned, SLID_TURN);
  };
  if (explains(before, aboutOrigin) || (aboutMiddle <= unslid && isBackwardsAndSlid())) {
    const reason = 'faces the other way than the body. Turn it 180° about the vertical axis';
    return { cause: 'backwards', reason };
  }
  return undefined;
}
