import { copyAs } from '../bytes/typed-copy.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ChunkSkin, GarmentData, MeshChunk } from './mesh.js';
import { joinSkinSets, largestGap } from './repair.js';

export const GARMENT = 'garmentMeshParamGarment';
export const GARMENT_SUPPORT = 'meshMeshParamGarmentSupport';
export const GARMENT_FLAG_BYTES = 4;
/** Far above the error of quantised positions, and far below any real edit. */
const STALE_METRES = 0.002;

export const parameter = (mesh: RedObject, className: string): RedObject | undefined =>
  mesh.objects('parameters').find((found) => found.className === className);

const garmentChunks = (mesh: RedObject): readonly RedObject[] | undefined =>
  parameter(mesh, GARMENT)?.objects('chunks');

export const hasGarmentParameters = (mesh: RedObject): boolean =>
  !!(garmentChunks(mesh) ?? parameter(mesh, GARMENT_SUPPORT));

/** Each buffer is checked against the render chunk, and only one that does not fit is dropped. */
function readGarment(mesh: RedObject, chunk: MeshChunk, index: number): GarmentData | undefined {
  if (!hasGarmentParameters(mesh)) return undefined;
  const count = chunk.positions.length / 3;
  const stored = garmentChunks(mesh)?.[index];
  const stale: ('offsets' | 'flags')[] = [];
  const fitting = (
    name: string,
    bytesEach: number,
    role: 'offsets' | 'flags',
  ): Uint8Array | undefined => {
    const bytes = stored?.buffer(name);
    if (bytes?.length === count * bytesEach) return bytes;
    if (bytes?.length) stale.push(role);
    return undefined;
  };

  let offsets = chunk.garment?.offsets;
  const floats = offsets ? undefined : fitting('morphOffsets', 12, 'offsets');
  if (floats) offsets = copyAs(Float32Array, floats);
  const flags = fitting('garmentFlags', GARMENT_FLAG_BYTES, 'flags');
  const weights = flags && new Uint8Array(count);
  const capped = parameter(mesh, GARMENT_SUPPORT)?.list('chunkCapVertices')[index];
  const caps = flags || Array.isArray(capped) ? new Uint8Array(count) : undefined;
  if (flags && weights && caps) {
    for (let i = 0; i < count; i++) {
      weights[i] = flags[i * GARMENT_FLAG_BYTES];
      caps[i] = flags[i * GARMENT_FLAG_BYTES + 1] ? 1 : 0;
    }
  } else if (caps && Array.isArray(capped)) {
    for (const vertex of capped) if (typeof vertex === 'number') caps[vertex] = 1;
  }
  return offsets || caps || stale.length
    ? { offsets, weights, caps, ...(stale.length && { stale }) }
    : undefined;
}

/** A cloth mesh keeps its skin in a parameter, not in its vertex streams. */
function readClothSkin(mesh: RedObject, count: number, index: number): ChunkSkin | undefined {
  const cloth =
    parameter(mesh, 'meshMeshParamCloth') ?? parameter(mesh, 'meshMeshParamCloth_Graphical');
  const stored = cloth?.objects('chunks')[index];
  if (!stored) return undefined;
  const sets = ['', 'Ext']
    .map((end) => ({
      joints: stored.buffer(`skinIndices${end}`),
      weights: copyAs(Float32Array, stored.buffer(`skinWeights${end}`)),
    }))
    .filter(({ joints, weights }) => joints.length === count * 4 && weights.length === count * 4);
  return joinSkinSets(sets);
}

/** A render chunk with what the mesh's `parameters` add to it. */
export function withParameters(mesh: RedObject, chunk: MeshChunk, index: number): MeshChunk {
  const skin = chunk.skin ?? readClothSkin(mesh, chunk.positions.length / 3, index);
  return { ...chunk, skin, garment: readGarment(mesh, chunk, index) };
}

export interface StaleGarmentChunk {
  readonly chunk: number;
  /** The parameter lacks the chunk, counts other vertices, or has them in other places. */
  readonly kind: 'missing' | 'count' | 'moved';
  readonly cause: string;
}

function compareChunk(
  own: RedObject | undefined,
  { positions }: MeshChunk,
): Omit<StaleGarmentChunk, 'chunk'> | undefined {
  if (!own) return { kind: 'missing', cause: 'the parameter has no entry for it' };
  const [count, described] = [positions.length / 3, own.number('numVertices')];
  if (described !== count) {
    const cause = `it has ${count} vertices, but the parameter describes ${described}`;
    return { kind: 'count', cause };
  }
  const vertices = copyAs(Float32Array, own.buffer('vertices'));
  const offsets = own.buffer('morphOffsets').length / 4;
  if ([vertices.length, offsets].some((floats) => floats && floats !== positions.length)) {
    return { kind: 'count', cause: `the parameter's buffers do not hold ${count} vertices` };
  }
  const gap = largestGap(vertices, positions);
  const cause = `the parameter's vertices lie up to ${Math.round(gap * 1000)} mm from the drawn ones`;
  return gap > STALE_METRES ? { kind: 'moved', cause } : undefined;
}

/** The chunks whose garment parameter describes other geometry than is drawn. */
export function compareGarment(mesh: RedObject, chunks: readonly MeshChunk[]): StaleGarmentChunk[] {
  const stored = garmentChunks(mesh);
  if (!stored?.length) return [];
  return chunks.flatMap((chunk, index) => {
    const fault = compareChunk(stored[index], chunk);
    return fault ? { chunk: index, ...fault } : [];
  });
}
