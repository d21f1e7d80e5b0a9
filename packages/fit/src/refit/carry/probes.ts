import type { SignedDistance } from '../../geometry/signed-distance.js';
import { longestEdge, Vector } from '../../geometry/vector.js';
import type { WarpedPoints } from './warped-points.js';

/** Cloth further than this from the skin, in metres, only follows the cloth near it. */
export const REACH = 0.04;
/** A triangle is probed in its middle too, if a corner is lower than this share of its longest edge. */
const FLAT = 0.25;
/** Skin is too smooth to rise through a triangle with shorter edges than this, in metres. */
const SHORT_EDGE = 0.008;

const point = new Vector();

/** The points of a garment whose height over the skin is to be kept. */
export interface Probes {
  /** Three vertices each; the probe is their mean. A vertex's own probe names it three times. */
  readonly corners: Uint32Array;
  /** Over the source's skin, in metres. */
  readonly heights: Float32Array;
  /** The first this many are vertices, and the rest are middles of triangles. */
  readonly vertexCount: number;
}

/** Probes the cloth that is near `skin` and that the warp has moved. */
export function placeProbes(
  { rest: positions, influences }: WarpedPoints,
  triangles: Uint32Array,
  skin: SignedDistance,
): Probes {
  const corners: number[] = [];
  const heights: number[] = [];
  let guess = -1;
  const probe = (a: number, b: number, c: number): number => {
    point
      .load(positions, a)
      .addFrom(positions, b, 1)
      .addFrom(positions, c, 1)
      .scale(1 / 3);
    guess = skin.query(point, guess, REACH);
    if (guess < 0 || skin.isBeyondBoundary(guess, skin.gradient)) return Infinity;
    corners.push(a, b, c);
    heights.push(skin.distance);
    return skin.distance;
  };

  const vertexHeights = new Float32Array(positions.length / 3).fill(Infinity);
  for (let vertex = 0; vertex < vertexHeights.length; vertex++) {
    if (influences[vertex] > 0) vertexHeights[vertex] = probe(vertex, vertex, vertex);
  }
  const vertexCount = heights.length;
  for (let at = 0; at < triangles.length; at += 3) {
    const a = triangles[at];
    const b = triangles[at + 1];
    const c = triangles[at + 2];
    const lowest = Math.min(vertexHeights[a], vertexHeights[b], vertexHeights[c]);
    if (lowest === Infinity) continue;
    const longest = longestEdge(positions, a, b, c);
    if (longest > SHORT_EDGE && Math.abs(lowest) < FLAT * longest) probe(a, b, c);
  }
  return { corners: Uint32Array.from(corners), heights: Float32Array.from(heights), vertexCount };
}
