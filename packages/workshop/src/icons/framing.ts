import { Vector } from '@v/fit/internal';
import type { Figure, FigureChunk } from '@v/rig';
import { withArmsDown } from '@v/rig/internal';

type Point = readonly [number, number, number];

/** Degrees: round from V's front towards her right, and up from level. */
export interface Angles {
  readonly azimuth: number;
  readonly elevation: number;
}

export interface Framing {
  readonly figure: Figure;
  readonly view: Angles;
  /** All that is drawn, or a box in game space. */
  readonly frame: 'body' | { readonly min: Point; readonly max: Point };
}

const FRONT: Angles = { azimuth: -12, elevation: 5 };

/** The side that each kind is known by. A kind is an outfit slot, or else an equipment area. */
const VIEWS: readonly (readonly [kinds: RegExp, view: Angles])[] = [
  [/^(Feet|Toe|Ankle)/, { azimuth: -55, elevation: 15 }],
  [/^(Head|Balaclava)/, { azimuth: -35, elevation: 12 }],
  [/^(Face|Eye|Glasses|Mask|Wreath)/, { azimuth: -28, elevation: 8 }],
  [/^(Neck|Waist)/, { azimuth: 0, elevation: 20 }],
  [/^Back/, { azimuth: 168, elevation: 5 }],
];

/** The game has no area for jewellery, so necklaces take the head's or the face's. */
const ON_HEAD = /^(Head|Face)$/;
/** Its height in metres, for either gender. */
const CHIN = 1.55;

/** The share of its area that a surface shows to one side, above which it is a patch or a print. */
const LEAST_FLATNESS = 0.6;
/** Two halves are a pair when the gap between them is this many times the size of one. */
const PAIR_GAP = 1.2;

const degrees = (radians: number): number => (radians * 180) / Math.PI;

/** Calls `visit` with where each drawn triangle's corners start in `positions`. */
function eachTriangle(
  chunks: readonly FigureChunk[],
  visit: (positions: Float32Array, a: number, b: number, c: number) => void,
): void {
  for (const { positions, indices } of chunks) {
    for (let at = 0; at < indices.length; at += 3)
      visit(positions, 3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]);
  }
}

function meanHeight(chunks: readonly FigureChunk[]): number {
  let [sum, count] = [0, 0];
  eachTriangle(chunks, (positions, a) => {
    sum += positions[a + 2];
    count++;
  });
  return sum / count;
}

/** Where a flat item faces. Around a closed one, the normals cancel out. */
function facing(chunks: readonly FigureChunk[]): Angles | undefined {
  const [sum, normal] = [new Vector().set(0, 0, 0), new Vector()];
  let area = 0;
  for (const { positions, indices } of chunks) {
    for (let triangle = 0; triangle < indices.length / 3; triangle++) {
      area += normal.face(positions, indices, triangle).length();
      sum.step(sum, normal, 1);
    }
  }
  const { x, y, z } = sum;
  // The crown of a hat is flat too, but nobody knows a hat from above.
  const level = Math.hypot(x, y);
  if (!(level > LEAST_FLATNESS * area)) return undefined;
  return { azimuth: degrees(Math.atan2(x, y)), elevation: degrees(Math.atan2(z, level)) };
}

/** One of a pair that lies far apart, as gloves and earrings do. Both would be specks. */
function oneOfPair(chunks: readonly FigureChunk[]): Framing['frame'] | undefined {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  let otherEdge = -Infinity;
  eachTriangle(chunks, (positions, ...corners) => {
    for (const at of corners) {
      if (positions[at] < 0) {
        otherEdge = Math.max(otherEdge, positions[at]);
        continue;
      }
      for (let axis = 0; axis < 3; axis++) {
        min[axis] = Math.min(min[axis], positions[at + axis]);
        max[axis] = Math.max(max[axis], positions[at + axis]);
      }
    }
  });
  const gap = min[0] - otherEdge;
  const size = Math.max(...max.map((high, axis) => high - min[axis]));
  return Number.isFinite(gap) && gap > PAIR_GAP * size ? { min, max } : undefined;
}

/** How to look at an item alone. `kind` is its outfit slot, less `OutfitSlots.`, or its area. */
export function frameItem(figure: Figure, kind: string): Framing {
  const chunks = figure.parts.flatMap((part) => part.chunks);
  const one = oneOfPair(chunks);
  // From the front, the other of the pair stays out of the picture.
  if (one) return { figure, view: FRONT, frame: one };
  const flat = facing(chunks);
  if (flat) return { figure, view: flat, frame: 'body' };
  const worn = ON_HEAD.test(kind) && meanHeight(chunks) < CHIN ? 'Neck' : kind;
  const view = VIEWS.find(([kinds]) => kinds.test(worn))?.[1] ?? FRONT;
  // Spread sleeves would leave half of the icon empty.
  return { figure: withArmsDown(figure), view, frame: 'body' };
}
