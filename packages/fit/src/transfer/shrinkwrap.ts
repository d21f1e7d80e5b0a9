import { boundaryVertices } from '../geometry/adjacency.js';
import { graphOf } from '../geometry/graph.js';
import { Bvh } from '../geometry/bvh.js';
import { rotateVectors, vertexRotations } from '../geometry/normals.js';
import { SignedDistance } from '../geometry/signed-distance.js';
import { smooth } from '../geometry/smooth.js';
import { scatter, type Surface, weld } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { FitChunk, FittedChunk, Triangles } from '../layers.js';
import { bindToSurface } from './surface-binding.js';

/** Smoothing between rounds lets cloth slide round a hollow, where pushing alone would fold it. */
const SMOOTHED_ROUNDS = 12;
const FINAL_ROUNDS = 3;
/** Metres. Once the cloth's vertices are out, no bump of skin between them is higher. */
const HIGHEST_BUMP = 0.015;

const point = new Vector();
const normal = new Vector();

/** Moves each vertex that is less than `gap` over the skin to that height, and each of a hem too. */
function project(
  positions: Float32Array,
  hems: Uint8Array,
  skin: SignedDistance,
  gap: number,
): void {
  for (let vertex = 0, triangle = -1; vertex < hems.length; vertex++) {
    triangle = skin.query(point.load(positions, vertex), triangle);
    if (triangle < 0 || (skin.distance >= gap && !hems[vertex])) continue;
    if (!skin.isBeyondBoundary(triangle, skin.gradient))
      skin.gradient.addTo(positions, vertex, gap - skin.distance);
  }
}

/** Raises the triangles that skin comes through between their corners. */
function clearBumps(
  positions: Float32Array,
  { triangles }: Surface,
  skin: SignedDistance,
  gap: number,
): void {
  const { corners, weights } = bindToSurface(
    skin.surface.positions,
    new Bvh(positions, triangles),
    HIGHEST_BUMP,
  );
  const lifts = new Float32Array(positions.length);
  for (let vertex = 0; vertex < corners.length / 3; vertex++) {
    const at = 3 * vertex;
    if (corners[at] < 0) continue;
    point.load(skin.surface.positions, vertex).scale(-1);
    for (let k = at; k < at + 3; k++) point.addFrom(positions, corners[k], weights[k]);
    const height = point.dot(normal.load(skin.normals, vertex));
    // Skin that is beside the cloth and not under it is past a hem.
    if (Math.abs(height) < 0.9 * point.length()) continue;
    const lack = gap / 2 - height;
    for (let k = at; k < at + 3; k++) {
      if (lack > point.load(lifts, corners[k]).length())
        point.copy(normal).scale(lack).store(lifts, corners[k]);
    }
  }
  for (let at = 0; at < positions.length; at++) positions[at] += lifts[at];
}

/**
 * Lifts skintight cloth to `gap` metres over a body that stands through it, in the rest pose. Unlike
 * the tailor it puts no limit on stretch, so the cloth follows the skin into every hollow.
 */
export function shrinkwrap(
  chunks: readonly FitChunk[],
  body: readonly Triangles[],
  gap: number,
): FittedChunk[] {
  const skin = new SignedDistance(weld(body));
  const surface = weld(chunks);
  const { positions: rest, triangles } = surface;
  const count = rest.length / 3;
  const graph = graphOf(count, triangles, 3);
  const hems = boundaryVertices(triangles, count);
  let positions = rest.slice();
  for (let round = 0; round < SMOOTHED_ROUNDS; round++) {
    project(positions, hems, skin, gap);
    const moves = smooth(
      positions.map((value, at) => value - rest[at]),
      graph,
    );
    positions = moves.map((move, at) => rest[at] + move);
  }
  for (let round = 0; round < FINAL_ROUNDS; round++) {
    project(positions, hems, skin, gap);
    clearBumps(positions, surface, skin, gap);
  }
  const rotations = vertexRotations(surface, positions);
  return chunks.map(({ indices, normals, tangents }, at) => ({
    indices,
    positions: scatter(positions, surface.vertexOf[at]),
    normals: normals && rotateVectors(normals, surface.vertexOf[at], rotations),
    tangents: tangents && rotateVectors(tangents, surface.vertexOf[at], rotations),
  }));
}
