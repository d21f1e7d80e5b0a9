import { boundaryVertices } from './geometry/adjacency.js';
import { scatter, weld } from './geometry/surface.js';
import { Vector } from './geometry/vector.js';
import type { FitChunk, GarmentSupport } from './layers.js';
import type { SignedDistance } from './geometry/signed-distance.js';
import { Bvh } from './geometry/bvh.js';
import { drapeOf } from './outfit/drape.js';

/** The squeezed garment lies this far over the skin, in metres, as modders leave it. */
const SKIN_CLEARANCE = 0.002;
/** Cloth far from the body, such as a hood or a coat tail, is squeezed no further than this. */
const MAX_OFFSET = 0.1;
/** The weight of the game's simple clothes. */
const STIFF = 255;

const out = new Vector();

/**
 * Garment support data for a garment's chunks: offsets that wrap it onto the skin, and caps on its
 * open edges. Weights and caps that it already has are kept.
 */
export function bakeSupport(chunks: readonly FitChunk[], skin: SignedDistance): GarmentSupport[] {
  const surface = weld(chunks);
  const rest = surface.positions;
  const { outward: outs, distances: heights } = drapeOf(new Bvh(rest, surface.triangles), skin);
  const wrapped = rest.slice();
  for (let vertex = 0; vertex < rest.length / 3; vertex++) {
    const travel = Math.min(MAX_OFFSET, Math.max(0, heights[vertex] - SKIN_CLEARANCE));
    out.load(outs, vertex).addTo(wrapped, vertex, -travel);
  }
  const offsets = wrapped.map((value, i) => value - rest[i]);
  const boundary = boundaryVertices(surface.triangles, rest.length / 3);
  return chunks.map(({ garment }, index) => {
    const welded = surface.vertexOf[index];
    return {
      offsets: scatter(offsets, welded),
      weights: garment?.weights ?? new Uint8Array(welded.length).fill(STIFF),
      caps: garment?.caps ?? Uint8Array.from(welded, (vertex) => boundary[vertex]),
    };
  });
}
