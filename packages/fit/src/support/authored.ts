import { vertexNormals } from '../geometry/normals.js';
import { gather } from '../geometry/surface.js';
import { Vector } from '../geometry/vector.js';
import type { FitChunk } from '../layers.js';
import type { FitNote } from '../notes.js';
import type { LayerMesh } from '../outfit/layer-mesh.js';

/** A layer's garment support data, by surface vertex. */
export interface Authored {
  readonly offsets: Float32Array;
  /** Against the offset; the surface's normal where the offset is too short to point anywhere. */
  readonly outward: Float32Array;
  /** Stiffness, 0 to 1. */
  readonly weights: Float32Array;
  /** 1 where the vertex's chunk has offsets. */
  readonly present: Uint8Array;
}

/** An offset shorter than this, in metres, is no offset. */
export const FLAT = 1e-4;
/** No garment is squeezed further than this. */
const MAX_OFFSET = 1;

const vector = new Vector();

/** A chunk's offsets, if they fit it and do anything. */
export function offsetsOf(chunk: FitChunk): Float32Array | undefined {
  return stateOf(chunk) === 'usable' ? chunk.garment?.offsets : undefined;
}

function stateOf({ garment, positions }: FitChunk): 'usable' | 'missing' | 'flat' | 'stale' {
  const offsets = garment?.offsets;
  if (!offsets) return garment?.stale?.includes('offsets') ? 'stale' : 'missing';
  if (offsets.length !== positions.length) return 'stale';
  let longest = 0;
  for (let i = 0; i < offsets.length; i++) longest = Math.max(longest, Math.abs(offsets[i]));
  if (!(longest < MAX_OFFSET)) return 'stale';
  return longest > FLAT ? 'usable' : 'flat';
}

/** One byte per surface vertex from a chunk buffer, the largest where vertices meet. */
export function flagsOf({ chunks, surface }: LayerMesh, buffer: 'weights' | 'caps'): Uint8Array {
  const flags = new Uint8Array(surface.positions.length / 3);
  chunks.forEach(({ garment }, index) => {
    const welded = surface.vertexOf[index];
    const values = garment?.[buffer];
    if (values?.length !== welded.length) return;
    for (let vertex = 0; vertex < welded.length; vertex++) {
      flags[welded[vertex]] = Math.max(flags[welded[vertex]], values[vertex]);
    }
  });
  return flags;
}

/** Undefined when no chunk has usable offsets. */
export function authoredOf(mesh: LayerMesh): Authored | undefined {
  const { chunks, surface } = mesh;
  const perChunk = chunks.map(offsetsOf);
  if (!perChunk.some(Boolean)) return undefined;
  const offsets = gather(
    surface,
    perChunk.map((values, index) => values ?? new Float32Array(chunks[index].positions.length)),
  );
  const present = new Uint8Array(offsets.length / 3).fill(1);
  // A vertex shared with a chunk that cannot move stays too, or the seam would open.
  surface.vertexOf.forEach((welded, index) => {
    if (!perChunk[index]) for (const vertex of welded) present[vertex] = 0;
  });
  const outward = vertexNormals(surface.positions, surface.triangles);
  const weights = new Float32Array(flagsOf(mesh, 'weights'));
  for (let vertex = 0; vertex < present.length; vertex++) {
    weights[vertex] /= 255;
    const length = vector.load(offsets, vertex).length();
    if (length > 10 * FLAT) vector.scale(-1 / length).store(outward, vertex);
  }
  return { offsets, outward, weights, present };
}

/** What is wrong with the data of a layer that something covers. */
export function dataNotes({ layer, chunks, chunkIndexes }: LayerMesh): FitNote[] {
  const states = chunks.map(stateOf);
  const chunksWhere = (test: (index: number) => boolean): number[] =>
    chunkIndexes.filter((_, index) => test(index));
  const about = (text: string) => ({ layer: layer.name, message: `${layer.name} ${text}.` });
  const notes: FitNote[] = [];
  const stale = chunksWhere((index) => states[index] === 'stale' || hasStaleFlags(chunks[index]));
  if (stale.length > 0) {
    const text = `has garment support data that does not fit chunk ${stale.join(', ')}; it is ignored`;
    notes.push({ code: 'support-stale', chunks: stale, ...about(text) });
  }
  if (states.includes('usable')) {
    const lacking = chunksWhere((index) => states[index] === 'missing' || states[index] === 'flat');
    const text = `has no garment support offsets on chunk ${lacking.join(', ')}, which cannot shrink`;
    if (lacking.length > 0)
      notes.push({ code: 'support-partial', chunks: lacking, ...about(text) });
  } else if (states.includes('flat')) {
    const text = 'has garment support offsets that are all zero, so it cannot shrink';
    notes.push({ code: 'support-flat', ...about(text) });
  } else if (states.includes('missing')) {
    const text = 'has no garment support data, so it cannot shrink';
    notes.push({ code: 'support-missing', ...about(text) });
  }
  return notes;
}

function hasStaleFlags({ garment, positions }: FitChunk): boolean {
  const misfits = (flags?: Uint8Array): boolean => !!flags && 3 * flags.length !== positions.length;
  return !!garment?.stale?.includes('flags') || misfits(garment?.weights) || misfits(garment?.caps);
}
