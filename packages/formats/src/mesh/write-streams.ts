import type { ByteWriter } from '../bytes/byte-writer.js';
import { node, type RedNode, type RedProperty } from '../cr2w/red-node.js';
import type { Column } from './vertex-columns.js';
import { elementBytes, STREAM_ALIGNMENT, STREAMS, vertexFactoryOf } from './vertex-layout.js';

const INSTANCE_STREAM = 7;

/** Appends a chunk's vertex streams, and gives its `byteOffsets`. */
export function writeStreams(out: ByteWriter, columns: readonly Column[]): RedProperty {
  const count = columns[0].bytes.length / elementBytes(columns[0].type);
  const offsets = stridesOf(columns).map((stride, stream) => {
    if (!stride) return 0;
    const interleaved = new Uint8Array(count * stride);
    let within = 0;
    for (const { type, bytes } of columns.filter((column) => column.stream === stream)) {
      const size = elementBytes(type);
      for (let from = 0, to = within; from < bytes.length; to += stride) {
        for (let k = 0; k < size; k++) interleaved[to + k] = bytes[from++];
      }
      within += size;
    }
    const start = out.align(STREAM_ALIGNMENT).length;
    out.bytes(interleaved);
    return start;
  });
  return ['static:5,Uint32', offsets];
}

function stridesOf(columns: readonly Column[]): number[] {
  const strides = new Array<number>(STREAMS).fill(0);
  for (const { stream, type } of columns) strides[stream] += elementBytes(type);
  return strides;
}

/** As in the game's files, a property that has its default value is left out. */
const elementNode = (element: Omit<Column, 'bytes'>, streamType?: string): RedNode =>
  node('GpuWrapApiVertexPackingPackingElement', {
    type: [
      'GpuWrapApiVertexPackingePackingType',
      element.type === 'PT_Float1' ? undefined : element.type,
    ],
    usage: ['GpuWrapApiVertexPackingePackingUsage', element.usage],
    usageIndex: ['Uint8', element.usageIndex || undefined],
    streamIndex: ['Uint8', element.stream || undefined],
    streamType: ['GpuWrapApiVertexPackingEStreamType', streamType],
  });

/** A chunk's `vertexLayout` and `vertexFactory`, which must agree with its columns. */
export function describeLayout(columns: readonly Column[]): {
  vertexLayout: RedNode;
  vertexFactory: RedProperty;
} {
  const instance = [0, 1, 2].map((usageIndex) => ({
    usage: 'PS_InstanceTransform',
    type: 'PT_Float4',
    usageIndex,
  }));
  if (columns.some(({ usage }) => usage === 'PS_SkinIndices')) {
    instance.push({ usage: 'PS_InstanceSkinningData', type: 'PT_UInt4', usageIndex: 0 });
  }
  const inStreams = (test: (stream: number) => boolean): RedNode[] =>
    columns.filter(({ stream }) => test(stream)).map((column) => elementNode(column));
  const elements = [
    ...inStreams((stream) => stream < STREAMS - 1),
    ...instance.map((one) => elementNode({ ...one, stream: INSTANCE_STREAM }, 'ST_PerInstance')),
    // The light blocker's stream.
    ...inStreams((stream) => stream === STREAMS - 1),
    elementNode(
      { usage: 'PS_Invalid', type: 'PT_Invalid', usageIndex: 0, stream: 0 },
      'ST_Invalid',
    ),
  ];
  const strides = [...stridesOf(columns), 0, 0, instance.length * elementBytes('PT_Float4')];
  const slotMask = strides.reduce((mask, stride, slot) => mask | (stride && 1 << slot), 0);
  return {
    vertexLayout: node('GpuWrapApiVertexLayoutDesc', {
      elements: ['static:32,GpuWrapApiVertexPackingPackingElement', elements],
      slotStrides: ['static:8,Uint8', strides],
      slotMask: ['Uint32', slotMask],
      // Its formula is unknown. Every mesh that WolvenKit imports has 0.
      hash: ['Uint32', 0],
    }),
    vertexFactory: ['Uint8', vertexFactoryOf(columns)],
  };
}
