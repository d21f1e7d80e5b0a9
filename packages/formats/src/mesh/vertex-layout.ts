import type { RedObject } from '../cr2w/red-object.js';

/** Where one vertex attribute lies in a render buffer. */
export interface VertexElement {
  readonly usage: string;
  readonly usageIndex: number;
  readonly type: string;
  readonly stream: number;
  readonly start: number;
  readonly stride: number;
}

/** How many vertex streams a chunk can have. The last is for light blockers. */
export const STREAMS = 5;
export const STREAM_ALIGNMENT = 16;

const STATIC_FACTORY = 2;
const FACTORY_STEPS = new Map([
  ['PS_SkinIndices', 1],
  ['PS_ExtraData', 2],
  ['PS_LightBlockerIntensity', 24],
]);

/** The number of the vertex shader that takes these elements. */
export const vertexFactoryOf = (elements: readonly { readonly usage: string }[]): number =>
  elements.reduce((sum, { usage }) => sum + (FACTORY_STEPS.get(usage) ?? 0), STATIC_FACTORY);

const COMPONENT_BYTES: readonly [RegExp, number][] = [
  [/^PT_Float16_(\d)$/, 2],
  [/^PT_(?:Float|U?Int)(\d)$/, 4],
  [/^PT_U?Short(\d)N?$/, 2],
  [/^PT_U?Byte(\d)[NF]?$/, 1],
];
const knownSizes = new Map([
  ['PT_Color', 4],
  ['PT_Dec4', 4],
]);

/** The bytes that one vertex has of this type; 0 for an unknown one. */
export function elementBytes(type: string): number {
  const known = knownSizes.get(type);
  if (known) return known;
  for (const [pattern, bytes] of COMPONENT_BYTES) {
    const size = bytes * Number(pattern.exec(type)?.[1] ?? 0);
    if (size) return knownSizes.set(type, size).get(type) ?? size;
  }
  return 0;
}

const READABLE_TYPES = new Map([
  ['PS_Position', /^PT_(Short4N|Float[34])$/],
  ['PS_SkinIndices', /^PT_UByte4$/],
  ['PS_SkinWeights', /^PT_UByte4N$/],
  ['PS_TexCoord', /^PT_Float(16_)?2$/],
  ['PS_Normal', /^PT_Dec4$/],
  ['PS_Tangent', /^PT_Dec4$/],
  ['PS_Color', /^PT_(Color|UByte4N)$/],
  ['PS_ExtraData', /^PT_Float16_4$/],
]);

/** False for an attribute that a `MeshChunk` has, stored as a type that is not decoded. */
export const isReadable = ({ usage, type }: VertexElement): boolean =>
  READABLE_TYPES.get(usage)?.test(type) ?? true;

/** A `rendChunk`'s per-vertex elements, each checked to lie within the buffer. */
export function readVertexLayout(chunk: RedObject, bufferBytes: number): VertexElement[] {
  const vertices = chunk.struct('chunkVertices');
  const layout = vertices.struct('vertexLayout');
  const starts = vertices.numbers('byteOffsets');
  const strides = layout.numbers('slotStrides');
  const count = chunk.number('numVertices');
  const used: number[] = [];
  const elements: VertexElement[] = [];
  for (const element of layout.objects('elements')) {
    const usage = element.string('usage', 'PS_Invalid');
    if (usage === 'PS_Invalid') break;
    if (element.string('streamType') === 'ST_PerInstance') continue;
    const stream = element.number('streamIndex');
    const type = element.string('type', 'PT_Float1');
    const size = elementBytes(type) || chunk.fail(`vertex type ${type} is unknown`, 'unsupported');
    const within = used[stream] ?? 0;
    used[stream] = within + size;
    const stride = strides[stream] ?? 0;
    const start = (starts[stream] ?? 0) + within;
    const fits =
      start >= 0 && used[stream] <= stride && start + (count - 1) * stride + size <= bufferBytes;
    if (count && !(fits && Number.isInteger(start + stride))) {
      chunk.fail(`a chunk's ${usage} stream lies outside the render buffer`);
    }
    elements.push({ usage, usageIndex: element.number('usageIndex'), type, stream, start, stride });
  }
  return elements;
}
