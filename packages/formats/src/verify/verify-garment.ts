import { copyAs, equalArrays } from '../bytes/typed-copy.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { Mesh } from '../mesh/mesh.js';
import { GARMENT, GARMENT_FLAG_BYTES, GARMENT_SUPPORT, parameter } from '../mesh/parameters.js';
import { chunksOf } from '../mesh/render-blob.js';
import { largestGap } from '../mesh/repair.js';
import { readVertexLayout } from '../mesh/vertex-layout.js';
import { cappedVertices } from '../mesh/write-garment.js';
import type { Expect } from './violation.js';

const POSITION_METRES = 5e-5;
const OFFSET_METRES = 2e-4;

/** The garment parameters describe the chunks that are drawn. */
export function verifyGarment(root: RedObject, mesh: Mesh, strict: boolean, expect: Expect): void {
  const capLists = parameter(root, GARMENT_SUPPORT)?.list('chunkCapVertices');
  const count = mesh.chunks.length;
  if (strict && capLists) expect(capLists.length === count, 'garment', 'a chunk has no cap list');
  const entries = parameter(root, GARMENT)?.objects('chunks');
  if (!entries) return;
  expect(entries.length === count, 'garment', `${GARMENT} does not parallel its chunks`);
  const stored = chunksOf(root.object('renderResourceBlob'));
  entries.slice(0, count).forEach((entry, index) => {
    const chunk = mesh.chunks[index];
    const { positions, indices, lodMask, garment } = chunk;
    const vertices = positions.length / 3;
    const matches = (name: string, values: Float32Array | undefined, within: number): boolean => {
      const floats = copyAs(Float32Array, entry.buffer(name));
      return floats.length === values?.length && largestGap(floats, values) <= within;
    };
    const caps = capLists?.[index];
    const rules = {
      'offset element': readVertexLayout(stored[index], Infinity).some(
        ({ usage }) => usage === 'PS_ExtraData',
      ),
      'vertex count': entry.number('numVertices') === vertices,
      lodMask: entry.number('lodMask') === lodMask,
      'index count': entry.buffer('indices').length === indices.length * 2,
      positions: matches('vertices', positions, POSITION_METRES),
      offsets: matches('morphOffsets', garment?.offsets, OFFSET_METRES),
      flags: entry.buffer('garmentFlags').length === vertices * GARMENT_FLAG_BYTES,
      caps: !Array.isArray(caps) || equalArrays(caps, cappedVertices(chunk)),
    };
    for (const [what, holds] of Object.entries(rules)) {
      expect(holds, 'garment', `chunk ${index} and its garment parameter differ in ${what}`);
    }
  });
}
