import { Ray } from '../geometry/ray.js';
import { sequence } from '../geometry/spatial-order.js';
import { Vector } from '../geometry/vector.js';
import type { Cloth } from './cloth.js';
import { CAP_DEPTH, CAP_SQUARE, LOG, POLE } from './tuning.js';

/** Cloth this far from the skin may belong to a limb that the body lacks. */
const FAR_FROM_SKIN = 0.03;
/** The narrowest and widest sleeve or trouser leg. */
const TUBE = { narrowest: 0.04, widest: 0.2 };

const face = new Vector();
const ray = new Ray();

/** By vertex, how squarely the cloth faces its way out of the body, 0 to 1, and its area. */
export function squarenessOf({ positions, outs, tree }: Cloth): {
  squareness: Float32Array;
  areas: Float32Array;
} {
  const { triangles } = tree;
  const squareness = new Float32Array(positions.length / 3);
  const areas = new Float32Array(squareness.length);
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    const area = face.face(positions, triangles, triangle).length();
    for (let k = 0; k < 3; k++) {
      const vertex = triangles[3 * triangle + k];
      squareness[vertex] += Math.abs(face.dotAt(outs, vertex));
      areas[vertex] += area;
    }
  }
  for (let vertex = 0; vertex < areas.length; vertex++) squareness[vertex] /= areas[vertex] + 1e-20;
  return { squareness, areas };
}

/**
 * Flags the parts of a garment that are not meant to lie over skin, and only ride along: caps that
 * close its openings straight through the body, and sleeves that hold no arm.
 */
export function markInert(cloth: Cloth): void {
  const { inert, pattern } = cloth;
  const { squareness, areas } = squarenessOf(cloth);
  cloth.squareness.set(squareness);
  inert.fill(0);
  markCaps(cloth, areas);
  for (let probe = pattern.vertexCount; probe < inert.length; probe++) {
    inert[probe] = inert[pattern.probeEnds[2 * probe]] | inert[pattern.probeEnds[2 * probe + 1]];
  }
}

/** A cap is a patch under the skin that goes deep and, unlike cloth that is too small, goes steeply. */
function markCaps({ heights, squareness, inert, pattern }: Cloth, areas: Float32Array): void {
  const { edges, vertexCount } = pattern;
  const parents = sequence(vertexCount);
  const rootOf = (start: number): number => {
    let vertex = start;
    while (parents[vertex] !== vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  for (let at = 0; at < edges.length; at += 2) {
    if (heights[edges[at]] < 0 && heights[edges[at + 1]] < 0)
      parents[rootOf(edges[at])] = rootOf(edges[at + 1]);
  }
  const depths = new Float32Array(vertexCount);
  const steepness = new Float32Array(vertexCount);
  const valences = new Uint16Array(vertexCount);
  for (let end = 0; end < edges.length; end++) valences[edges[end]]++;
  const deepest = new Int32Array(vertexCount);
  const A = new Float32Array(vertexCount),
    N = new Float32Array(vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    if (heights[vertex] >= 0 || inert[vertex]) continue;
    const patch = rootOf(vertex);
    if (-heights[vertex] > depths[patch]) deepest[patch] = vertex;
    depths[patch] = Math.max(depths[patch], -heights[vertex]);
    steepness[patch] += areas[vertex] * (CAP_SQUARE - squareness[vertex]);
    A[patch] += areas[vertex];
    N[patch]++;
  }
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    const patch = rootOf(vertex);
    if (LOG && patch === vertex && depths[patch] > 0.008)
      console.log(
        'patch',
        N[patch],
        'depth',
        (depths[patch] * 1e3).toFixed(0),
        'cm2',
        ((A[patch] * 1e4) / 6).toFixed(0),
        'sq',
        (CAP_SQUARE - steepness[patch] / A[patch]).toFixed(2),
        'val',
        valences[deepest[patch]],
        'y',
        pattern.rest[3 * vertex + 1].toFixed(2),
        pattern.rest[3 * vertex].toFixed(2),
      );
    if (
      depths[patch] > CAP_DEPTH &&
      (steepness[patch] > 0 || (valences[deepest[patch]] >= POLE && A[patch] < 6 * 0.1))
    )
      inert[vertex] = 1;
  }
}
