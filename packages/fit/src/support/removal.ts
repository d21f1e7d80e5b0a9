import { touches, trianglesWithin } from '../geometry/adjacency.js';
import { gather, type Surface } from '../geometry/surface.js';
import { Bvh } from '../geometry/bvh.js';
import { longestEdge, Vector } from '../geometry/vector.js';
import type { FittedChunk, Triangles } from '../layers.js';
import type { LayerMesh } from '../outfit/layer-mesh.js';
import type { Authored } from './authored.js';
import type { Coverage } from './coverage.js';
import { findHidden } from './hidden.js';

/** Poking skin is judged as if it lay this far under the cloth, in metres. */
const JUST_UNDER = 0.001;
/** A triangle with a longer edge can show between corners that do not. */
const LONGEST_EDGE = 0.06;

const offset = new Vector();

/**
 * Drops the triangles that cannot be seen past the `blockers`. Skin that stays in place also loses
 * the poking triangles that its offsets would have pulled under the cloth, so it looks shrunken.
 */
export function removeHidden(
  { surface }: LayerMesh,
  chunks: readonly FittedChunk[],
  { offsets, outward, present }: Authored,
  { shellClearances, pokes, capped }: Coverage,
  blockers: readonly Bvh[],
): FittedChunk[] {
  const positions = gather(
    surface,
    chunks.map((chunk) => chunk.positions),
  );
  const unmoved = chunks.every((chunk) => !chunk.scales);
  const exposed = new Uint8Array(present.length);
  const gaps = new Float32Array(present.length);
  const sunk = new Uint8Array(present.length);
  for (let vertex = 0; vertex < present.length; vertex++) {
    if (unmoved) offset.load(offsets, vertex);
    else offset.load(positions, vertex).addFrom(surface.positions, vertex, -1);
    gaps[vertex] = shellClearances[vertex] + offset.length();
    const reaches = present[vertex] && gaps[vertex] > 0;
    // Caps are painted on collars and cuffs, where cloth shows from the inside.
    exposed[vertex] = Number(!reaches || (!unmoved && capped[vertex] > 0));
    if (!reaches || !unmoved || pokes[vertex] === 0) continue;
    sunk[vertex] = 1;
    offset.addTo(positions, vertex, Math.min(1, (JUST_UNDER + pokes[vertex]) / offset.length()));
  }
  const { triangles } = surface;
  const hasSunk = sunk.includes(1);
  const alone = hasSunk ? widened(sunk, triangles, exposed) : sunk;
  const plugs = hasSunk ? [skinLeftInPlace(surface, alone)] : [];
  const exposure = { positions, triangles, outward, exposed, gaps, sunk: alone };
  const hidden = findHidden(exposure, [...blockers, ...plugs]);
  return chunks.map((chunk, index) => ({
    ...chunk,
    indices: keptTriangles(chunk, surface.vertexOf[index], hidden),
  }));
}

/** The skin round what was sunk stays where it is, and blocks the view into a tight sleeve. */
function skinLeftInPlace({ positions, triangles }: Surface, sunk: Uint8Array): Bvh {
  const staying = sunk.map((flag) => 1 - flag);
  return new Bvh(positions, trianglesWithin(triangles, staying));
}

/** Adds the covered neighbours of sunk vertices: a triangle is dropped only if all its corners are. */
function widened(sunk: Uint8Array, triangles: Uint32Array, exposed: Uint8Array): Uint8Array {
  const wider = sunk.slice();
  for (let corner = 0; corner < triangles.length; corner++) {
    const vertex = triangles[corner];
    if (!exposed[vertex] && touches(triangles, Math.floor(corner / 3), sunk)) wider[vertex] = 1;
  }
  return wider;
}

function keptTriangles(
  { positions, indices }: Triangles,
  welded: Uint32Array,
  hidden: Uint8Array,
): Uint16Array | Uint32Array {
  const kept = indices.slice();
  let at = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const a = indices[i];
    const b = indices[i + 1];
    const c = indices[i + 2];
    const isHidden = hidden[welded[a]] & hidden[welded[b]] & hidden[welded[c]];
    if (isHidden && longestEdge(positions, a, b, c) < LONGEST_EDGE) continue;
    kept[at++] = a;
    kept[at++] = b;
    kept[at++] = c;
  }
  return at === indices.length ? indices : kept.slice(0, at);
}
