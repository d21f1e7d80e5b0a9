import { vertexNormals } from '../geometry/normals.js';
import { gather, geometryFault, scatter, weld } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { FitChunk, GarmentSupport, Triangles } from '../layers.js';
import { bodyDistanceOf } from '../outfit/body.js';
import { FitCache } from '../outfit/cache.js';
import { offsetsOf } from '../support/authored.js';
import { paint } from './paint.js';
import { wrap } from './wrap.js';

export interface BakeOptions {
  /** Lets further garments reuse the body's indexes. */
  readonly cache?: FitCache;
}

/** A key that moves the skin outward by more than this share of its inward travel is no squeeze. */
const MAX_OUTWARD = 0.25;

const normal = new Vector();

/** Some body mods keep another shape in their offsets, such as a fuller chest. */
function squeezes({ positions, indices }: Triangles, offsets: Float32Array): boolean {
  const normals = vertexNormals(positions, Uint32Array.from(indices));
  let [inward, outward] = [0, 0];
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const travel = normal.load(normals, vertex).dotAt(offsets, vertex);
    if (travel > 0) outward += travel;
    else inward -= travel;
  }
  return outward < MAX_OUTWARD * inward;
}

/** A chunk of skin at the end of its own offsets, if they squeeze it. */
function atOffsets(chunk: FitChunk, cache: FitCache): FitChunk {
  const { positions, indices } = chunk;
  const offsets = offsetsOf(chunk);
  if (!offsets) return chunk;
  return cache.get(['squeezed', positions, offsets], () =>
    squeezes(chunk, offsets)
      ? { positions: positions.map((value, at) => value + offsets[at]), indices }
      : chunk,
  );
}

/**
 * Garment support for the chunks of one level of detail, as the game's artists make it: offsets
 * that flatten the cloth onto the body's own squeezed shape, with weight and cap paint.
 * Throws `RangeError` for a damaged chunk, or a body with no triangles.
 */
export function bakeSupport(
  chunks: readonly Triangles[],
  body: readonly FitChunk[],
  { cache = new FitCache() }: BakeOptions = {},
): Required<Omit<GarmentSupport, 'stale'>>[] {
  const fault = [...chunks, ...body].map(geometryFault).find(Boolean);
  if (fault) throw new RangeError(`Garment support cannot be made: ${fault}.`);
  const shrunk = body.map((chunk) => atOffsets(chunk, cache));
  const [rest, squeezed] = [body, shrunk].map((skin) => bodyDistanceOf(skin, cache));
  if (!rest || !squeezed) throw new RangeError('Garment support needs a body with triangles.');
  const ends = gather(
    rest.surface,
    shrunk.map(({ positions }) => positions),
  );
  const surface = weld(chunks);
  const offsets = wrap(surface, { rest, squeezed, ends });
  const { weights, caps } = paint(surface, rest);
  return surface.vertexOf.map((welded) => ({
    offsets: scatter(offsets, welded),
    weights: Uint8Array.from(welded, (vertex) => weights[vertex]),
    caps: Uint8Array.from(welded, (vertex) => caps[vertex]),
  }));
}
