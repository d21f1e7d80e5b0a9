import type { RedObject } from '../cr2w/red-object.js';
import {
  elementBytes,
  readVertexLayout,
  STREAM_ALIGNMENT,
  STREAMS,
  vertexFactoryOf,
} from '../mesh/vertex-layout.js';
import { readByteQuads, SHORT_MAX } from '../mesh/vertex-streams.js';
import type { Expect } from './violation.js';

const SLOTS = 8;
/** The game's own weights sum to a little less than 255, and WolvenKit's to a little more. */
const WEIGHT_SUMS = { least: 248, most: 258 };

/** One `rendChunk`. Its triangles are checked by decoding it. */
export function verifyChunk(
  blob: RedObject,
  chunk: RedObject,
  jointCount: number,
  expect: Expect,
): void {
  const header = blob.struct('header');
  const buffer = blob.buffer('renderBuffer');
  const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
  const count = chunk.number('numVertices');
  const elements = readVertexLayout(chunk, header.number('vertexBufferSize'));
  const starts = chunk.struct('chunkVertices').numbers('byteOffsets');
  const layout = chunk.struct('chunkVertices').struct('vertexLayout');
  const strides = layout.numbers('slotStrides');
  const usages = layout.objects('elements').map((element) => element.string('usage'));
  const packed = (stream: number): number =>
    elements.reduce((sum, one) => sum + (one.stream === stream ? elementBytes(one.type) : 0), 0);
  const [position] = elements.filter(({ usage }) => usage === 'PS_Position');
  let hasUnitW = true;
  for (let vertex = 0; vertex < count; vertex++) {
    hasUnitW &&= view.getInt16(position.start + vertex * position.stride + 6, true) === SHORT_MAX;
  }
  const rules = {
    'does not list five offsets and eight strides':
      starts.length === STREAMS && strides.length === SLOTS,
    'has a stream that is not aligned': starts.every((start) => start % STREAM_ALIGNMENT === 0),
    'has a stride that is not the sum of its elements': starts.every(
      (_, stream) => strides[stream] === packed(stream),
    ),
    'does not close its elements with one terminator':
      usages.indexOf('PS_Invalid') === usages.length - 1,
    'has a vertexFactory that does not match its elements':
      chunk.number('vertexFactory') === vertexFactoryOf(elements),
    'has a position whose W is not 1': hasUnitW,
    'ends in part of a triangle': chunk.number('numIndices') % 3 === 0,
  };
  for (const [otherwise, holds] of Object.entries(rules))
    expect(holds, 'vertex-streams', otherwise);

  const [joints, weights] = ['PS_SkinIndices', 'PS_SkinWeights'].map((usage) => {
    const sets = elements.filter((element) => element.usage === usage);
    return readByteQuads(view, sets, new Uint8Array(count * sets.length * 4));
  });
  const isInRange = joints.every((joint) => joint < jointCount);
  expect(isInRange, 'joints', 'names a joint that the mesh lacks');
  const influences = weights.length / count;
  let isWhole = joints.length === weights.length;
  for (let first = 0; first < weights.length; first += influences) {
    let sum = 0;
    for (let at = first; at < first + influences; at++) sum += weights[at];
    isWhole &&= sum >= WEIGHT_SUMS.least && sum <= WEIGHT_SUMS.most;
  }
  expect(isWhole, 'weights', 'has a vertex whose weights do not sum to 1');
}
